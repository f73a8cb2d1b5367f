#pragma once

#include <QFont>
#include <QWheelEvent>

#include <algorithm>

namespace capsule {

inline qreal zoomedSize(const QFont &font, int steps)
{
    return std::clamp(font.pointSizeF() + steps, 6.0, 40.0);
}

/// Counts whole notches of a wheel. A trackpad sends each in many small parts.
class WheelSteps {
public:
    int take(const QWheelEvent &event)
    {
        m_angle += event.angleDelta().y();
        const int steps = m_angle / QWheelEvent::DefaultDeltasPerStep;
        m_angle %= QWheelEvent::DefaultDeltasPerStep;
        return steps;
    }

private:
    int m_angle = 0;
};

} // namespace capsule
