#include "widgets/controls/meter.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace capsule {

Meter::Meter(const QString &accessibleName, QWidget *parent)
    : QProgressBar(parent)
{
    setAccessibleName(accessibleName);
    setTextVisible(false);
    setFixedSize(120, 6);
}

void Meter::setShare(double share, Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
    setValue(qRound(std::min(share, 1.0) * maximum()));
}

void Meter::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), 3, borderColor());
    if (value() > 0)
        paintBox(painter, {0, 0, width() * value() / maximum(), height()}, 3, colorOf(m_tone));
}

} // namespace capsule
