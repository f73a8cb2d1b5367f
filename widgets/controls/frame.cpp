#include "widgets/controls/frame.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace capsule {
namespace {

QMargins edgesOf(Frame::Look look)
{
    switch (look) {
    case Frame::Look::Card:
    case Frame::Look::Ghost:
        return {1, 1, 1, 1};
    case Frame::Look::Toolbar:
        return {0, 1, 0, 1};
    case Frame::Look::Strip:
        return {0, 0, 0, 1};
    case Frame::Look::Status:
    case Frame::Look::Rule:
        return {0, 1, 0, 0};
    case Frame::Look::Inset:
        break;
    }
    return {};
}

} // namespace

Frame::Frame(Look look, QWidget *parent)
    : QWidget(parent)
    , m_look(look)
{
    setContentsMargins(edgesOf(look));
    if (look == Look::Rule)
        setFixedHeight(1);
}

void Frame::setTint(Tone tone)
{
    if (std::exchange(m_tint, tone) != tone)
        update();
}

void Frame::setMarked(bool isMarked)
{
    if (std::exchange(m_isMarked, isMarked) != isMarked)
        update();
}

QColor Frame::fill() const
{
    if (m_tint)
        return tintOf(*m_tint);
    return m_look == Look::Card || m_look == Look::Toolbar ? palette().base().color() : QColor(Qt::transparent);
}

void Frame::paintEvent(QPaintEvent *)
{
    constexpr int radius = 8;
    QPainter painter(this);
    if (m_look == Look::Card) {
        paintBox(painter, rect(), radius, fill(),
                 QPen(m_isMarked ? colorOf(Tone::Accent) : borderColor(), hasFocus() ? 2 : 1));
    } else if (m_look == Look::Ghost) {
        paintBox(painter, rect(), radius, fill(), QPen(colorOf(Tone::Muted), 1, Qt::DashLine));
    } else if (m_look == Look::Inset) {
        paintBox(painter, rect(), 5, fill(), m_isMarked ? QPen(colorOf(Tone::Accent), 2) : QPen(Qt::NoPen));
    } else {
        painter.fillRect(contentsRect(), fill());
        painter.fillRect(0, 0, width(), contentsMargins().top(), borderColor());
        painter.fillRect(0, contentsRect().bottom() + 1, width(), contentsMargins().bottom(), borderColor());
    }
}

} // namespace capsule
