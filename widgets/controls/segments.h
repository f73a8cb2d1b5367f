#pragma once

#include <QButtonGroup>

#include "widgets/controls/frame.h"

namespace capsule {

/// A row of buttons, of which one is chosen.
class Segments : public Frame {
    Q_OBJECT

public:
    enum class Size { Regular, Small };

    explicit Segments(const QStringList &labels, Size size = Size::Regular, QWidget *parent = nullptr);

    int current() const { return m_group.checkedId(); }
    QAbstractButton *button(int index) const { return m_group.button(index); }

    void setLabel(int index, const QString &label);

signals:
    /// Only when the user chooses.
    void chosen(int index);

private:
    QButtonGroup m_group;
    int m_padding;
};

} // namespace capsule
