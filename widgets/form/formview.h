#pragma once

#include "widgets/form/formmatches.h"
#include "widgets/form/formmenus.h"
#include "widgets/form/pathcompleter.h"

namespace capsule {

/// A document as cards and fields. It joins the form's parts, each of which knows only those declared before it, and
/// passes their requests on. The document and the inspector must outlive it. It lives on the GUI thread.
class FormView : public QWidget {
    Q_OBJECT

public:
    /// A file with more sections than this is edited as source.
    static constexpr qsizetype mostSections = FormRows::mostSections;

    FormView(Document &document, Inspector &inspector, QWidget *parent = nullptr);

    /// Puts the focus in the field that shows a range, or in the empty one that `role` names.
    void reveal(Range range, std::optional<FieldRole> role = {}) { m_focus.reveal(range, role); }
    /// Gives the focus back to the field that last had it, without scrolling.
    void resume();
    qsizetype cursorOffset() const { return m_focus.cursorOffset(); }
    Range selection() const { return m_focus.selection(); }
    FormMatches &matches() { return m_matches; }
    /// By steps; 0 goes back to the usual size.
    void zoom(int steps);
    // These two are for the section at an offset.
    void showSectionMenu(qsizetype offset, QPoint globalPosition);
    void renameSection(qsizetype offset);

signals:
    void cursorMoved(qsizetype offset);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);
    void migrateRequested(const QList<qsizetype> &offsets);
    void linkActivated(const capsule::Link &link);
    void versionRequested(const capsule::Version &version);
    void meaningChosen(const QString &title, capsule::Concept meaning);
    void nextFileRequested();
    void fillRequested();

protected:
    void showEvent(QShowEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void forwardSignals();

    CardStack *m_stack;
    FormRows m_rows;
    FormFocus m_focus;
    FormActions m_actions;
    FormSelection m_selection;
    FormSections m_sections;
    FormMenus m_menus;
    FormMatches m_matches;
    PathCompleter m_completer;
    bool m_resumesWhenShown = false;
};

} // namespace capsule
