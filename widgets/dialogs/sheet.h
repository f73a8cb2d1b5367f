#pragma once

#include "widgets/controls/parts.h"

#include <QDialog>

class QDialogButtonBox;

namespace capsule {

/// A dialog with a line of explanation, a body and two buttons. It deletes itself when it closes.
/// Show it with open(): the product runs no nested event loop.
class Sheet : public QDialog {
    Q_OBJECT

public:
    Sheet(const QString &title, const QString &explanation, const QString &acceptLabel, QWidget *parent);

    /// As near to this size as the window behind it allows.
    void resizeWithin(int width, int height);

    QVBoxLayout *body() const { return m_body; }
    QDialogButtonBox *buttons() const { return m_buttons; }
    QPushButton *acceptButton() const { return m_accept; }
    QPushButton *rejectButton() const { return m_reject; }

protected:
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QVBoxLayout *m_body;
    QDialogButtonBox *m_buttons;
    QPushButton *m_accept;
    QPushButton *m_reject;
};

} // namespace capsule
