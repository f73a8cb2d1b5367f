#include "app/editor/page/documentpage.h"

#include "app/editor/page/commands.h"
#include "model/base/tr.h"
#include "widgets/controls/segments.h"
#include "widgets/form/formview.h"
#include "widgets/history/historyview.h"
#include "widgets/migration/migrationview.h"
#include "widgets/panels/outlinepanel.h"
#include "widgets/panels/problemspanel.h"
#include "widgets/panels/statusstrip.h"
#include "widgets/source/sourceview.h"

#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool fitsForm(const Outline &outline)
{
    return outline.sections.size() <= FormView::mostSections && !outline.reading.path.endsWith(".json"_L1);
}

} // namespace

DocumentPage::DocumentPage(const Snapshot &disk, FileFlow::UnsavedCheck hasUnsavedEdits, QWidget *parent)
    : QWidget(parent)
    , m_file(disk, this)
    , m_verdict(new NoticeBar(u"verdict"_s))
    , m_notices(new NoticeBar(u"notice"_s))
    , m_flow(m_file, m_notices, std::move(hasUnsavedEdits))
    , m_migrations(document(), m_flow)
    , m_commits(m_file, m_flow, m_migrations, this)
    , m_switcher(new Segments({Tr::tr("Form"), Tr::tr("Source"), Tr::tr("History"), Tr::tr("Migrate")}))
    , m_save(new Button(Tr::tr("Save"), [this] { m_flow.save(); }))
    , m_copyBrief(new Button(Tr::tr("Copy brief"), [this] { copyBriefOf(*this, BriefKind::Start); }))
    , m_stack(new QStackedWidget)
    , m_editing(new QSplitter)
    , m_editors(new QStackedWidget)
    , m_outline(new OutlinePanel(inspector()))
    , m_problems(new ProblemsPanel(inspector()))
    , m_form(new FormView(document(), inspector()))
    , m_name(shortNameOf(disk.path))
{
    m_editors->addWidget(m_form);
    m_editing->setHandleWidth(1);
    m_editing->addWidget(m_outline);
    m_editing->addWidget(m_editors);
    m_editing->addWidget(m_problems);
    m_editing->setStretchFactor(1, 1);
    m_editing->setCollapsible(1, false);

    m_stack->addWidget(m_editing);

    QVBoxLayout *column = makeColumn(this);
    column->addWidget(makeToolBar());
    column->addWidget(m_verdict);
    column->addWidget(m_notices);
    column->addWidget(m_stack, 1);
    column->addWidget(new StatusStrip(document(), inspector()));

    connectForm();
    for (const NoticeBar *bar : {m_verdict, m_notices})
        connect(bar, &NoticeBar::focusReleased, this, &DocumentPage::focusView);
    connect(m_switcher, &Segments::chosen, this, [this](int index) { showView(View(index)); });
    connect(m_outline, &OutlinePanel::sectionChosen, this, [this](qsizetype offset) { reveal({offset, offset}); });
    connect(m_problems, &ProblemsPanel::findingChosen, this,
            [this](const Finding &finding) { reveal(finding.range, finding.field); });
    connect(&m_flow, &FileFlow::revealRequested, this, [this](Range range) { reveal(range); });
    connect(m_editing, &QSplitter::splitterMoved, this, [this] {
        m_hasOwnPanels = true;
        emit panelsMoved(m_editing->saveState());
    });
    connect(&m_migrations, &MigrationFlow::replanRequested, this, [this] { migration()->refresh(); });
    connect(&document(), &Document::textChanged, this, &DocumentPage::stateChanged);
    connect(&document(), &Document::contextChanged, this, [this] {
        m_name = shortNameOf(document().path());
        emit stateChanged();
    });
    connect(&inspector(), &Inspector::inspected, this, &DocumentPage::followState);
    connect(this, &DocumentPage::stateChanged, this, [this] { m_save->setEnabled(document().isModified()); });
    m_save->setEnabled(document().isModified());
    showVerdict();
}

// The views hold references to the document, so they go before it does.
DocumentPage::~DocumentPage()
{
    blockSignals(true);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QWidget *DocumentPage::makeToolBar()
{
    for (int i = 0; i <= int(View::Migrate); ++i)
        m_switcher->button(i)->setToolTip(
            QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + i)).toString(QKeySequence::NativeText));
    m_switcher->setObjectName(u"views"_s);
    auto *bar = new Frame(Frame::Look::Toolbar);
    QHBoxLayout *left = makeRow(nullptr, {}, 8);
    left->addWidget(m_save);
    left->addWidget(new Button(Tr::tr("Commit…"), [this] { m_commits.start(); }));
    left->addStretch();
    QHBoxLayout *right = makeRow(nullptr);
    right->addStretch();
    right->addWidget(m_copyBrief);
    QHBoxLayout *row = makeRow(bar, {12, 7, 12, 7}, 8);
    row->addLayout(left, 1);
    row->addWidget(m_switcher);
    row->addLayout(right, 1);
    return bar;
}

void DocumentPage::setPanels(const QByteArray &panels)
{
    m_hasOwnPanels = m_editing->restoreState(panels);
}

void DocumentPage::resizeEvent(QResizeEvent *)
{
    const int outline = std::min(width() * 17 / 100, 200);
    const int problems = std::min(width() * 27 / 100, 290);
    if (!m_hasOwnPanels)
        m_editing->setSizes({outline, width() - outline - problems - 2 * m_editing->handleWidth(), problems});
}

void DocumentPage::connectForm()
{
    connect(m_form, &FormView::cursorMoved, m_outline, &OutlinePanel::showCursor);
    connect(m_form, &FormView::fixChosen, this,
            [this](const Finding &finding, qsizetype fix) { runFix(*this, finding, fix); });
    connect(m_form, &FormView::migrateRequested, this, [this](qsizetype offset) { sendToCanon(*this, {offset}); });
    connect(m_form, &FormView::meaningChosen, this, [this](const QString &title, Concept meaning) {
        applySetting(*this, teachHeading(document().project(), title, meaning));
    });
    connect(m_form, &FormView::nextFileRequested, this, [this] { startNextFile(*this); });
    connect(m_form, &FormView::fillRequested, this, [this] { fillFromGit(*this); });
    connect(m_form, &FormView::versionRequested, this, [this](const Version &version) {
        showView(View::History);
        history()->select(version);
    });
}

SourceView *DocumentPage::source()
{
    if (m_source)
        return m_source;
    m_source = new SourceView(document(), inspector());
    m_editors->addWidget(m_source);
    const SourceEdit *edit = m_source->edit();
    connect(edit, &SourceEdit::fixChosen, this,
            [this](const Finding &finding, qsizetype fix) { runFix(*this, finding, fix); });
    connect(edit, &SourceEdit::cursorPositionChanged, m_outline,
            [this, edit] { m_outline->showCursor(edit->selection().start); });
    return m_source;
}

HistoryView *DocumentPage::history()
{
    if (m_history)
        return m_history;
    m_history = new HistoryView(document(), inspector());
    m_stack->addWidget(m_history);
    connect(m_history, &HistoryView::restored, this, [this](const QString &message, std::optional<qsizetype> offset) {
        Notice notice{Tone::Success, Tr::tr("Restored"), message};
        // After an undo or an edit, neither its words nor its place hold.
        notice.refresh = [this, text = document().text()] {
            if (document().text() != text)
                m_notices->hide();
        };
        if (offset) {
            notice.actions.append({Tr::tr("Show"), [this, at = *offset] {
                                       m_notices->hide();
                                       reveal({at, at});
                                   }});
        }
        m_notices->post(notice);
    });
    return m_history;
}

MigrationView *DocumentPage::migration()
{
    if (m_migration)
        return m_migration;
    m_migration = new MigrationView(document(), inspector());
    m_stack->addWidget(m_migration);
    connect(m_migration, &MigrationView::migrationRequested, &m_migrations, &MigrationFlow::run);
    connect(m_migration, &MigrationView::fileRequested, this, &DocumentPage::fileRequested);
    return m_migration;
}

bool DocumentPage::offers(View view) const
{
    const Document &shown = document();
    if (view == View::Source)
        return true;
    if (shown.isLarge())
        return false;
    if (view == View::Form)
        return fitsForm(shown.outline());
    return view == View::History || isCapsulePath(shown.path());
}

void DocumentPage::showView(View view)
{
    const bool isFallback = !offers(view);
    if (isFallback)
        view = View::Source;
    const qsizetype offset = cursorOffset();
    const bool isEditor = view == View::Form || view == View::Source;
    const bool carriesPlace = isEditor && std::exchange(m_lastEditor, view) != view;
    m_view = view;
    m_switcher->button(int(view))->setChecked(true);
    if (isEditor) {
        m_editors->setCurrentWidget(view == View::Form ? static_cast<QWidget *>(m_form) : source());
        m_stack->setCurrentWidget(m_editing);
    } else {
        m_stack->setCurrentWidget(view == View::History ? static_cast<QWidget *>(history()) : migration());
    }
    showVerdict();
    if (carriesPlace)
        reveal({offset, offset});
    else
        focusView();
    if (isFallback && document().isLarge())
        m_notices->post({Tone::Accent, Tr::tr("Large file"),
                         Tr::tr("Above 1 MiB there is only plain source, and only secrets are looked for.")});
    emit stateChanged();
}

void DocumentPage::reveal(Range range, std::optional<FieldRole> field)
{
    if (m_view != m_lastEditor)
        showView(m_lastEditor);
    range = {std::min(range.start, document().text().size()), std::min(range.end, document().text().size())};
    if (m_view == View::Form) {
        m_form->reveal(range, field);
    } else {
        source()->setFocus();
        source()->edit()->reveal(range);
    }
}

void DocumentPage::revealFirstGap()
{
    const QList<Finding> &findings = inspector().currentInspection().findings;
    const auto gap = std::ranges::find(findings, Rule::Placeholder, &Finding::rule);
    reveal(gap == findings.end() ? Range() : gap->range);
}

void DocumentPage::refresh()
{
    document().checkDisk();
    inspector().verify();
}

void DocumentPage::focusBar()
{
    for (const NoticeBar *bar : {m_notices, m_verdict}) {
        if (bar->isAncestorOf(focusWidget()))
            break;
        if (bar->focusAction())
            return;
    }
    focusView();
}

void DocumentPage::focusView()
{
    if (m_view == View::Form)
        m_form->resume();
    else
        (m_view == View::Source ? m_editors : m_stack)->currentWidget()->setFocus();
}

qsizetype DocumentPage::cursorOffset() const
{
    return m_lastEditor == View::Source && m_source ? m_source->edit()->selection().start : m_form->cursorOffset();
}

void DocumentPage::followState()
{
    const Outline &outline = inspector().inspection().outline;
    const qsizetype deltas = outline.entries(Concept::Deltas).size();
    m_switcher->setLabel(int(View::Migrate), deltas > 0 ? Tr::tr("Migrate · %1").arg(deltas) : Tr::tr("Migrate"));
    // The inspection's outline is used, so that typing never waits for a parse.
    m_switcher->button(int(View::Form))->setEnabled(!document().isLarge() && fitsForm(outline));
    for (const View view : {View::History, View::Migrate})
        m_switcher->button(int(view))->setEnabled(offers(view));
    m_copyBrief->setEnabled(offers(View::Migrate));
    if (isVisible() && !m_switcher->button(int(m_view))->isEnabled())
        showView(View::Source);
    showVerdict();
    emit stateChanged();
}

void DocumentPage::showVerdict()
{
    const std::optional<Verdict> verdict = inspector().verdict();
    if (m_view != m_lastEditor || !isCapsulePath(document().path()) || document().isLarge()) {
        m_verdict->hide();
        return;
    }
    if (!verdict) {
        m_verdict->post({Tone::Muted, Tr::tr("Verifying…"), {}, {}, false});
        return;
    }
    Notice notice{toneOf(verdict->state), nameOf(verdict->state), verdict->summary, {}, false};
    if (verdict->commitsBehind > 0)
        notice.actions.append({Tr::tr("Review commits"), [this] { reviewCommitsOf(*this); }});
    const bool isAtHead = verdict->commitsBehind == 0 && verdict->state != Verdict::State::Unanchored;
    if (!isAtHead && !inspector().surroundings()->repo.head.id.isEmpty())
        notice.actions.append({Tr::tr("Anchor to HEAD"), [this] { anchorAtHead(*this); }});
    m_verdict->post(notice);
}

} // namespace capsule
