#pragma once

#include "app/editor/page/commitflow.h"
#include "app/editor/page/view.h"

class QSplitter;
class QStackedWidget;

namespace capsule {

class FormView;
class HistoryView;
class MigrationView;
class OutlinePanel;
class ProblemsPanel;
class Segments;
class SourceView;

/// One tab: it lays out the views of one file, and carries the operator's place between them.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(const Snapshot &disk, FileFlow::UnsavedCheck hasUnsavedEdits, QWidget *parent = nullptr);
    ~DocumentPage() override;
    Q_DISABLE_COPY_MOVE(DocumentPage)

    Document &document() { return m_file.document; }
    const Document &document() const { return m_file.document; }
    Inspector &inspector() { return m_file.inspector; }
    FileFlow &flow() { return m_flow; }
    MigrationFlow &migrations() { return m_migrations; }
    CommitFlow &commits() { return m_commits; }
    NoticeBar *noticeBar() const { return m_notices; }

    /// "project · file"
    QString name() const { return m_name; }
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
    qsizetype cursorOffset() const;
    /// Watchers miss changes on network drives, and know nothing of the files that a capsule names.
    void refresh();
    void focusView();
    /// Moves the focus to the buttons of the notice or the verdict, or from there back to the view.
    void focusBar();

    // Each view is made when it is first wanted.
    FormView *form() const { return m_form; }
    SourceView *source();
    HistoryView *history();
    MigrationView *migration();
    ProblemsPanel *problems() const { return m_problems; }

signals:
    /// Whatever a title or an action's state depends on.
    void stateChanged();
    void fileRequested(const QString &path);
    void panelsMoved(const QByteArray &panels);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeToolBar();
    void connectForm();
    void showVerdict();
    void followState();

    OpenFile m_file;
    NoticeBar *m_verdict;
    NoticeBar *m_notices;
    FileFlow m_flow;
    MigrationFlow m_migrations;
    CommitFlow m_commits;
    Segments *m_switcher;
    QPushButton *m_save;
    QPushButton *m_copyBrief;
    QStackedWidget *m_stack;
    QSplitter *m_editing;
    QStackedWidget *m_editors;
    OutlinePanel *m_outline;
    ProblemsPanel *m_problems;
    FormView *m_form;
    SourceView *m_source = nullptr;
    HistoryView *m_history = nullptr;
    MigrationView *m_migration = nullptr;
    QString m_name;

    bool m_hasOwnPanels = false; ///< The operator has set their widths.
    View m_view = View::Form;
    View m_lastEditor = View::Form;
};

} // namespace capsule
