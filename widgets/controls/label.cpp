#include "widgets/controls/label.h"

#include "widgets/theme/theme.h"

#include <QEvent>

namespace capsule {

Label::Label(const QString &text, Tone tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setTone(tone);
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    if (palette().color(QPalette::Active, QPalette::WindowText) == colorOf(tone))
        return;
    QPalette toned = palette();
    toned.setColor(QPalette::WindowText, colorOf(tone));
    setPalette(toned);
}

void Label::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        setTone(m_tone);
}

Label *wrappedLabel(const QString &text, Tone tone)
{
    auto *label = new Label(text, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(60);
    return label;
}

Label *titleLabel(const QString &text)
{
    Label *label = wrappedLabel(text);
    QFont font = scaledFont(label->font(), 1.08);
    font.setBold(true);
    label->setFont(font);
    return label;
}

Label *captionLabel(const QString &text)
{
    auto *label = new Label(text, Tone::Muted);
    QFont font = scaledFont(label->font(), 0.85);
    font.setBold(true);
    font.setCapitalization(QFont::AllUppercase);
    label->setContentsMargins(0, 2, 0, 0); // For the accents on capitals.
    label->setFont(font);
    return label;
}

} // namespace capsule
