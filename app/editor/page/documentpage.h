#pragma once

#include "app/editor/page/editorpane.h"
#include "app/editor/page/view.h"
#include "model/document/inspector.h"
#include "widgets/controls/noticebar.h"

class QSplitter;
class QStackedWidget;

namespace capsule {

class HistoryView;
class MigrationView;
class OutlinePanel;
class Segments;
class SidePanel;

/// Lays out the views of one file, and carries the operator's place between them. It changes nothing itself: what the
/// operator asks for leaves as a signal. The document and the inspector must outlive it.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(Document &document, Inspector &inspector, QWidget *parent = nullptr);
    ~DocumentPage() override;
    Q_DISABLE_COPY_MOVE(DocumentPage)

    NoticeBar *noticeBar() const { return m_notices; }

    View view() const { return m_view; }
    bool offers(View view) const;
    /// Puts the keyboard focus in the view, at the place that the other editor was at.
    void showView(View view);
    /// The view that the tab is to open in, which is not made until then.
    void setFirstView(View view) { m_view = view; }
    void setPanels(const QByteArray &panels);
    /// Shows a range in the form or the source, whichever was used last.
    void reveal(Range range, std::optional<FieldRole> field = {});
    /// Puts the cursor in the first field that a template left to be filled.
    void revealFirstGap();
    qsizetype cursorOffset() const { return m_editors->cursorOffset(); }
    /// Shows the form or the source, whichever was used last.
    EditorPane *showEditor();
    /// Goes to the Catch up panel, and there to the statement at `offset`.
    void catchUp(std::optional<qsizetype> offset = {});
    /// Goes to the next (1) or the previous (-1) problem.
    void stepToProblem(int direction);
    /// Shows the Migrate view with the items at these offsets ticked.
    void sendToCanon(const QList<qsizetype> &offsets);
    void focusView();
    /// Moves the focus to the buttons of the notice or the verdict, or from there back to the view.
    void focusBar();

    // Each view is made when it is first wanted.
    FormView *form() const { return m_editors->form(); }
    SourceView *source() { return m_editors->source(); }
    HistoryView *history();
    MigrationView *migration();
    SidePanel *side() const { return m_side; }

signals:
    /// The view, or what it can do, has changed.
    void stateChanged();
    void panelsMoved(const QByteArray &panels);
    void fileRequested(const QString &path);
    void saveRequested();
    void commitRequested();
    void briefRequested();
    void updatePromptRequested();
    void anchorRequested();
    void fillRequested();
    void nextFileRequested();
    void migrationRequested(const capsule::MigrationPlan &plan);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);
    void meaningChosen(const QString &title, capsule::Concept meaning);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeToolBar();
    void connectForm();
    void showVerdict();
    void followState();

    Document &m_document;
    Inspector &m_inspector;
    NoticeBar *m_verdict;
    NoticeBar *m_notices;
    Segments *m_switcher;
    QPushButton *m_save;
    QPushButton *m_copyBrief;
    QStackedWidget *m_stack;
    QSplitter *m_editing;
    EditorPane *m_editors;
    OutlinePanel *m_outline;
    SidePanel *m_side;
    HistoryView *m_history = nullptr;
    MigrationView *m_migration = nullptr;

    bool m_hasOwnPanels = false; ///< The operator has set their widths.
    View m_view = View::Form;
    View m_lastEditor = View::Form;
};

} // namespace capsule
