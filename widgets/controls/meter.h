#pragma once

#include "widgets/theme/tone.h"

#include <QProgressBar>

namespace capsule {

/// A thin bar with no text.
class Meter : public QProgressBar {
    Q_OBJECT

public:
    explicit Meter(const QString &accessibleName, QWidget *parent = nullptr);

    /// A share above 1 fills it.
    void setShare(double share, Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Accent;
};

} // namespace capsule
