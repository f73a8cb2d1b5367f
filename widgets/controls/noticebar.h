#pragma once

#include "widgets/controls/parts.h"

namespace capsule {

struct Notice {
    struct Action {
        QString label;
        std::function<void()> run;
        bool isPrimary = false;
    };

    Tone tone = Tone::Accent;
    QString title;
    QString message;
    QList<Action> actions;
    bool isClosable = true;
    /// Keeps the notice true as the text changes.
    std::function<void()> refresh;
};

/// An inline bar that says what happened and offers what to do. Hidden until it has a notice.
class NoticeBar : public Frame {
    Q_OBJECT

public:
    explicit NoticeBar(const QString &name, QWidget *parent = nullptr);

    void post(const Notice &notice);
    void postError(const QString &title, const QString &cause) { post({Tone::Error, title, cause}); }
    /// Runs the refresh of the notice that is shown, if it has one.
    void refresh();
    QString text() const;
    /// Gives the focus to its main button, if it shows any.
    bool focusAction() const;

signals:
    /// The button that has the focus is about to act or to go, so the focus belongs back in the view.
    void focusReleased();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void releaseFocus();
    Label *m_title;
    QLabel *m_message;
    QHBoxLayout *m_buttons;
    QStringList m_labels;
    std::function<void()> m_refresh;
    QList<Notice::Action> m_actions;
};

} // namespace capsule
