#include "widgets/controls/button.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QPainter>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace capsule {

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', QLatin1StringView("&&"));
}

QString labelOf(const QAction *action)
{
    static const QRegularExpression mnemonic(uR"(\(&.\)|&|…)"_s);
    return action->text().remove(mnemonic);
}

Button::Button(const QString &text, std::function<void()> onClick, Look look)
    : QPushButton(withoutMnemonic(text))
    , m_look(look)
{
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // Enter presses it while it has the focus.
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (look == Look::Link || isChip())
        setCursor(Qt::PointingHandCursor);
    if (isChip())
        setFont(smallFont(font()));
    if (onClick)
        connect(this, &QPushButton::clicked, this, std::move(onClick), Qt::QueuedConnection);
}

void Button::setLook(Look look)
{
    if (std::exchange(m_look, look) != look)
        update();
}

QSize Button::sizeHint() const
{
    if (m_look == Look::Normal || m_look == Look::Primary)
        return QPushButton::sizeHint();
    const QSize padding = m_look == Look::Segment ? QSize(12, 10) : QSize(isChip() ? 18 : 10, isChip() ? 4 : 2);
    return fontMetrics().size(Qt::TextShowMnemonic, text()) + padding;
}

Tone Button::chipTone() const
{
    if (m_look == Look::AlarmChip)
        return Tone::Error;
    return m_look == Look::WarningChip ? Tone::Warning : Tone::Muted;
}

QColor Button::fill() const
{
    const bool isPointedAt = isEnabled() && underMouse();
    if (m_look == Look::Primary)
        return colorOf(Tone::Accent).darker(100 + (isPointedAt ? 12 : 0) + (isDown() ? 15 : 0));
    if (isChip())
        return (isPointedAt ? markOf : tintOf)(chipTone());
    if (isChecked() || isDown())
        return tintOf(Tone::Accent);
    return isPointedAt ? tintOf(Tone::Muted) : QColor(Qt::transparent);
}

QColor Button::ink() const
{
    if (!isEnabled())
        return palette().buttonText().color();
    if (m_look == Look::Primary)
        return palette().base().color();
    if (isChip())
        return colorOf(chipTone());
    return colorOf(m_look == Look::Link || isChecked() ? Tone::Accent : Tone::Plain);
}

void Button::paintEvent(QPaintEvent *event)
{
    const bool isPrimary = m_look == Look::Primary;
    if (m_look == Look::Normal || (isPrimary && !isEnabled())) {
        QPushButton::paintEvent(event);
        return;
    }
    QPainter painter(this);
    paintBox(painter, rect(), isChip() ? 8 : 5, fill(),
             hasFocus() ? QPen(colorOf(isPrimary ? Tone::Plain : Tone::Accent)) : QPen(Qt::NoPen));
    QFont shown = font();
    shown.setBold(isChecked());
    shown.setUnderline(isPrimary && hasFocus());
    painter.setFont(shown);
    painter.setPen(ink());
    painter.drawText(rect(), int(Qt::AlignCenter) | Qt::TextShowMnemonic, text());
}

} // namespace capsule
