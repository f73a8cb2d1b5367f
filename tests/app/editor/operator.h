#pragma once

#include "app/editor/window/mainwindow.h"
#include "tests/support/scratchproject.h"
#include "widgets/textedit/fieldedit.h"

#include <algorithm>

namespace capsule::test {

/// A sound capsule, anchored to `commit`.
QByteArray sampleCapsule(const QString &commit);

/// A person at the real window, with a scratch repository that holds one commit of work.
class Operator {
public:
    Operator();

    /// Opens a file of the project, and waits until git has answered.
    void open(const QString &name);
    void commitAndOpen(const QByteArray &capsule, const QString &name = "CAPSULE.md");
    /// Waits until no background job is running and no delay, such as a watcher's, is left to run out.
    void settle();

    FileTab &tab() const { return *window.area().currentTab(); }
    DocumentPage &page() const { return tab().page(); }
    QString text() const { return tab().document().text(); }
    QStringList rules() const;

    // These go to whatever has the focus, through the window's shortcuts.
    void press(QKeyCombination keys);
    void type(const QString &text);
    void paste(const QString &text);
    /// Turns the wheel one notch down over a widget.
    void scrollOver(QWidget *widget);
    /// Clicks the visible button with this text. False if there is none.
    bool click(const QString &label);
    /// Triggers the action with this text in the open menu, or else in the menu bar.
    bool choose(const QString &label);
    /// Puts the cursor at the end of the field that holds this value.
    bool enterField(const QString &value);

    FieldEdit *focusedField() const;
    /// The text of a bar, or nothing while it is hidden.
    QString bar(const QString &name) const;
    bool shows(const QString &labelText) const;

    template <typename Widget>
    Widget *visible(const QString &name = {}) const
    {
        const QList<Widget *> all =
            name.isEmpty() ? window.findChildren<Widget *>() : window.findChildren<Widget *>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    ScratchProject project;
    QString firstCommit;
    Preferences preferences;
    MainWindow window{preferences};

private:
    /// Fires the single-shot timer that is due first. False if there is none.
    bool endNextDelay();
};

} // namespace capsule::test
