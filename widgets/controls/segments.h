#pragma once

#include <QButtonGroup>

#include "widgets/controls/frame.h"

namespace capsule {

/// A row of buttons, of which one is chosen.
class Segments : public Frame {
    Q_OBJECT

public:
    explicit Segments(const QStringList &labels, QWidget *parent = nullptr);

    int current() const { return m_group.checkedId(); }
    QAbstractButton *button(int index) const { return m_group.button(index); }

    void setLabel(int index, const QString &label);

signals:
    /// Only when the user chooses.
    void chosen(int index);

private:
    QButtonGroup m_group;
};

} // namespace capsule
