#include "model/text/printable.h"

using namespace Qt::StringLiterals;

namespace capsule {

QString printable(QStringView text)
{
    QString safe;
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        const bool reordersText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if ((character.category() == QChar::Other_Control && character != u'\t') || reordersText)
            safe += u"\\u%1"_s.arg(int(code), 4, 16, QChar(u'0'));
        else
            safe += character;
    }
    return safe;
}

} // namespace capsule
