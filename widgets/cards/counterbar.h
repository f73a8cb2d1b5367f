#pragma once

#include "model/outline/outline.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace capsule {

/// A task chain's count of turns, what the protocol asks at that count, and the way to the next file.
class CounterBar : public QWidget {
    Q_OBJECT

public:
    explicit CounterBar(QWidget *parent = nullptr);

    void showFor(const Outline &outline);

signals:
    void changed(int value);
    void nextFileRequested();

private:
    QSpinBox *m_count;
    QLabel *m_rule;
};

} // namespace capsule
