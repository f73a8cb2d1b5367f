#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace capsule {

/// A scrolling column that takes the focus, so that it can be scrolled from the keyboard, and shows that it has it.
class Pane : public QScrollArea {
    Q_OBJECT

public:
    Pane(const QString &accessibleName, QMargins margins, QWidget *parent = nullptr);

protected:
    QVBoxLayout *column() const { return m_column; }
    bool event(QEvent *event) override;

private:
    QVBoxLayout *m_column;
};

} // namespace capsule
