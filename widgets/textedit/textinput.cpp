#include "widgets/textedit/textinput.h"

namespace capsule {

QTextCharFormat underlineFormat(const QColor &color)
{
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(color);
    return format;
}

} // namespace capsule
