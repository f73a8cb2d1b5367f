#include "app/editor/page/documentpage.h"

#include "model/base/tr.h"
#include "model/project/filerole.h"
#include "widgets/catchup/sidepanel.h"
#include "widgets/controls/segments.h"
#include "widgets/form/formview.h"
#include "widgets/history/historyview.h"
#include "widgets/migration/migrationview.h"
#include "widgets/panels/outlinepanel.h"
#include "widgets/panels/statusstrip.h"

#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool fitsForm(const Outline &outline)
{
    return outline.sections.size() <= FormView::mostSections && roleOf(outline.reading.path) != FileRole::Settings;
}

} // namespace

DocumentPage::DocumentPage(Document &document, Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_verdict(new NoticeBar(u"verdict"_s))
    , m_notices(new NoticeBar(u"notice"_s))
    , m_switcher(new Segments({Tr::tr("Form"), Tr::tr("Source"), Tr::tr("History"), Tr::tr("Migrate")}))
    , m_save(new Button(Tr::tr("Save"), [this] { emit saveRequested(); }))
    , m_copyBrief(new Button(Tr::tr("Copy brief"), [this] { emit briefRequested(); }))
    , m_stack(new QStackedWidget)
    , m_editing(new QSplitter)
    , m_editors(new EditorPane(m_document, m_inspector))
    , m_outline(new OutlinePanel(m_inspector))
    , m_side(new SidePanel(m_document, m_inspector))
{
    m_editing->setHandleWidth(1);
    m_editing->addWidget(m_outline);
    m_editing->addWidget(m_editors);
    m_editing->addWidget(m_side);
    m_editing->setStretchFactor(1, 1);
    m_editing->setCollapsible(1, false);

    m_stack->addWidget(m_editing);

    QVBoxLayout *column = makeColumn(this);
    column->addWidget(makeToolBar());
    column->addWidget(m_verdict);
    column->addWidget(m_notices);
    column->addWidget(m_stack, 1);
    column->addWidget(new StatusStrip(m_document, m_inspector));

    connectForm();
    for (const NoticeBar *bar : {m_verdict, m_notices})
        connect(bar, &NoticeBar::focusReleased, this, &DocumentPage::focusView);
    connect(m_switcher, &Segments::chosen, this, [this](int index) { showView(View(index)); });
    connect(m_outline, &OutlinePanel::sectionChosen, this, [this](qsizetype offset) { reveal({offset, offset}); });
    connect(m_outline, &OutlinePanel::fileRequested, this, &DocumentPage::fileRequested);
    connect(m_side->catchUp(), &CatchUpPanel::statementShown, this,
            [this](Range range) { reveal({range.start, range.start}); });
    connect(m_side->catchUp(), &CatchUpPanel::updatePromptRequested, this, &DocumentPage::updatePromptRequested);
    connect(m_side->problems(), &ProblemsPanel::findingChosen, this,
            [this](const Finding &finding) { reveal(finding.range, finding.field); });
    connect(m_editing, &QSplitter::splitterMoved, this, [this] {
        m_hasOwnPanels = true;
        emit panelsMoved(m_editing->saveState());
    });
    connect(&m_document, &Document::textChanged, this, &DocumentPage::stateChanged);
    connect(&m_document, &Document::contextChanged, this, &DocumentPage::stateChanged);
    connect(&m_inspector, &Inspector::inspected, m_notices, &NoticeBar::refresh);
    connect(&m_inspector, &Inspector::inspected, this, &DocumentPage::followState);
    connect(this, &DocumentPage::stateChanged, this, [this] { m_save->setEnabled(m_document.isModified()); });
    m_save->setEnabled(m_document.isModified());
    showVerdict();
}

// The views signal as they go, so they go while this page is still whole.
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
    left->addWidget(new Button(Tr::tr("Commit…"), [this] { emit commitRequested(); }));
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
    const int side = std::max(std::min(width() * 28 / 100, 380), m_side->minimumSizeHint().width());
    const int outline = std::min(width() * 45 / 100 - side, 200);
    if (!m_hasOwnPanels)
        m_editing->setSizes({outline, width() - outline - side - 2 * m_editing->handleWidth(), side});
}

void DocumentPage::connectForm()
{
    connect(m_editors, &EditorPane::cursorMoved, m_outline, &OutlinePanel::showCursor);
    connect(m_editors, &EditorPane::fixChosen, this, &DocumentPage::fixChosen);
    connect(m_outline, &OutlinePanel::menuRequested, this, [this](qsizetype offset, QPoint position) {
        if (m_view != View::Form)
            showView(View::Form);
        if (m_view == View::Form)
            form()->showSectionMenu(offset, position);
    });
    connect(form(), &FormView::migrateRequested, this, &DocumentPage::sendToCanon);
    connect(form(), &FormView::meaningChosen, this, &DocumentPage::meaningChosen);
    connect(form(), &FormView::nextFileRequested, this, &DocumentPage::nextFileRequested);
    connect(form(), &FormView::fillRequested, this, &DocumentPage::fillRequested);
    connect(form(), &FormView::versionRequested, this, [this](const Version &version) {
        showView(View::History);
        history()->select(version);
    });
}

HistoryView *DocumentPage::history()
{
    if (m_history)
        return m_history;
    m_history = new HistoryView(m_document, m_inspector);
    m_stack->addWidget(m_history);
    connect(m_history, &HistoryView::restored, this, [this](const QString &message, std::optional<qsizetype> offset) {
        Notice notice{Tone::Success, Tr::tr("Restored"), message};
        // After an undo or an edit, neither its words nor its place hold.
        notice.refresh = [this, text = m_document.text()] {
            if (m_document.text() != text)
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
    m_migration = new MigrationView(m_document, m_inspector);
    m_stack->addWidget(m_migration);
    connect(m_migration, &MigrationView::migrationRequested, this, &DocumentPage::migrationRequested);
    connect(m_migration, &MigrationView::fileRequested, this, &DocumentPage::fileRequested);
    return m_migration;
}

bool DocumentPage::offers(View view) const
{
    if (view == View::Source)
        return true;
    if (m_document.isLarge())
        return false;
    if (view == View::Form)
        return fitsForm(m_document.outline());
    return view == View::History || roleOf(m_document.path()) != FileRole::Settings;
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
        m_editors->showSource(view == View::Source);
        m_stack->setCurrentWidget(m_editing);
    } else {
        m_stack->setCurrentWidget(view == View::History ? static_cast<QWidget *>(history()) : migration());
    }
    showVerdict();
    if (carriesPlace)
        reveal({offset, offset});
    else
        focusView();
    if (isFallback && m_document.isLarge())
        m_notices->post({Tone::Accent, Tr::tr("Large file"),
                         Tr::tr("Above 1 MiB there is only plain source, and only secrets are looked for.")});
    emit stateChanged();
}

EditorPane *DocumentPage::showEditor()
{
    if (m_view != m_lastEditor)
        showView(m_lastEditor);
    return m_editors;
}

void DocumentPage::reveal(Range range, std::optional<FieldRole> field)
{
    showEditor()->reveal(range, field);
}

void DocumentPage::revealFirstGap()
{
    const QList<Finding> &findings = m_inspector.currentInspection().findings;
    const auto gap = std::ranges::find(findings, Rule::Placeholder, &Finding::rule);
    reveal(gap == findings.end() ? Range() : gap->range);
}

void DocumentPage::catchUp(std::optional<qsizetype> offset)
{
    showEditor();
    // The operator may have dragged the panel shut.
    if (QList<int> sizes = m_editing->sizes(); sizes.last() == 0) {
        sizes.last() = m_side->minimumSizeHint().width();
        m_editing->setSizes(sizes);
    }
    m_side->showPage(SidePanel::Page::CatchUp);
    m_side->catchUp()->enter(offset);
}

void DocumentPage::stepToProblem(int direction)
{
    m_side->showPage(SidePanel::Page::Problems);
    m_side->problems()->step(direction);
}

void DocumentPage::sendToCanon(const QList<qsizetype> &offsets)
{
    if (!offers(View::Migrate))
        return;
    showView(View::Migrate);
    for (const qsizetype offset : offsets)
        migration()->offer(offset);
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
    if (m_view == View::Form || m_view == View::Source)
        m_editors->resume();
    else
        m_stack->currentWidget()->setFocus();
}

void DocumentPage::followState()
{
    const Outline &outline = m_inspector.inspection().outline;
    const qsizetype deltas = outline.entries(Concept::Deltas).size();
    m_switcher->setLabel(int(View::Migrate), deltas > 0 ? Tr::tr("Migrate · %1").arg(deltas) : Tr::tr("Migrate"));
    // The inspection's outline is used, so that typing never waits for a parse.
    m_switcher->button(int(View::Form))->setEnabled(!m_document.isLarge() && fitsForm(outline));
    for (const View view : {View::History, View::Migrate})
        m_switcher->button(int(view))->setEnabled(offers(view));
    m_copyBrief->setEnabled(!m_document.isLarge() && isCheckedAsCapsule(m_document.path()));
    if (isVisible() && !m_switcher->button(int(m_view))->isEnabled())
        showView(View::Source);
    showVerdict();
    emit stateChanged();
}

void DocumentPage::showVerdict()
{
    const std::optional<Verdict> verdict = m_inspector.verdict();
    const bool isCapsule = isCheckedAsCapsule(m_document.path());
    if (m_view != m_lastEditor || m_document.isLarge() || (!isCapsule && verdict.value_or(Verdict()).outOfDate == 0)) {
        m_verdict->hide();
        return;
    }
    if (!verdict) {
        m_verdict->post({Tone::Muted, Tr::tr("Verifying…"), {}, {}, false});
        return;
    }
    QStringList sentences;
    if (verdict->isBehind() && verdict->written.isValid())
        sentences += Tr::tr("Last written %1.").arg(timeAgo(verdict->written));
    if (isCapsule)
        sentences += verdict->summary;
    Notice notice{toneOf(*verdict), headlineOf(*verdict), sentences.join(u' '), {}, false};
    if (verdict->isBehind() || verdict->state == Verdict::State::Contradicted) {
        notice.actions.append({Tr::tr("Copy update prompt"), [this] { emit updatePromptRequested(); }});
        notice.actions.append({Tr::tr("Catch up"), [this] { catchUp(); }, true});
    } else if (verdict->state == Verdict::State::Unanchored && !m_inspector.surroundings()->repo.head.id.isEmpty()) {
        notice.actions.append({Tr::tr("Anchor to HEAD"), [this] { emit anchorRequested(); }});
    }
    m_verdict->post(notice);
}

} // namespace capsule
