#include "widgets/migration/migrationview.h"

#include "model/base/tr.h"
#include "model/canon/readings.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/popups.h"
#include "widgets/diff/previewpane.h"
#include "widgets/migration/readerstable.h"
#include "widgets/migration/rulelist.h"

#include <QEvent>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// It is never narrower than what it holds.
class SnugScrollArea : public QScrollArea {
public:
    QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 0};
    }

protected:
    bool viewportEvent(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

MigrationView::MigrationView(Document &document, Inspector &inspector, QWidget *parent)
    : QSplitter(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_planner(document)
    , m_rules(new RuleList(document, m_planner))
    , m_readers(new ReadersTable)
    , m_chooseAgents(new Button(
          Tr::tr("Agents…"), [this] { offerAgents(); }, Button::Look::Link))
    , m_reachText(wrappedLabel())
    , m_reachAll(new Button({},
                            [this] {
                                m_reach = m_reach == Reach::AsItIs ? Reach::AllAgents : Reach::AsItIs;
                                m_rules->forgetTargets();
                                refresh();
                            }))
    , m_reachNote(makeReachNote())
    , m_footnote(wrappedLabel({}, Tone::Muted))
    , m_migrate(new Button({}, [this] { requestMigration(); }, Button::Look::Primary))
{
    setObjectName(u"migration"_s);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(makeRulesSide());
    addWidget(makePreviewSide());
    setSizes({680, 600});

    m_refreshDelay.setSingleShot(true);
    connect(&m_refreshDelay, &QTimer::timeout, this, &MigrationView::refresh);
    connect(&document, &Document::textChanged, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&document, &Document::contextChanged, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&inspector, &Inspector::verified, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&m_planner, &MigrationPlanner::planned, this, &MigrationView::showPlan);
    connect(m_rules, &RuleList::changed, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(m_readers, &ReadersTable::fileRequested, this, &MigrationView::fileRequested);
}

QWidget *MigrationView::makeRulesSide()
{
    auto *area = new SnugScrollArea;
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout *column = scrollingColumn(area, {16, 14, 16, 16}, 8);
    auto *readers = new Frame(Frame::Look::Card);
    makeColumn(readers, {8, 8, 8, 2})->addWidget(m_readers);
    QHBoxLayout *caption = makeRow(nullptr, {}, 8);
    caption->addWidget(captionLabel(Tr::tr("Who reads what")), 1);
    caption->addWidget(m_chooseAgents);
    column->addWidget(m_rules);
    column->addSpacing(10);
    column->addLayout(caption);
    column->addWidget(readers);
    return area;
}

QWidget *MigrationView::makePreviewSide()
{
    m_preview = new PreviewPane;
    m_migrate->setObjectName(u"migrate"_s);

    auto *side = new QWidget;
    QVBoxLayout *column = makeColumn(side, {16, 14, 16, 12}, 8);
    column->addWidget(captionLabel(Tr::tr("Preview")));
    column->addWidget(m_reachNote);
    column->addWidget(m_preview, 1);
    column->addWidget(m_footnote);
    column->addWidget(m_migrate, 0, Qt::AlignRight);
    return side;
}

Frame *MigrationView::makeReachNote()
{
    auto *note = new Frame(Frame::Look::Inset);
    m_reachText->setObjectName(u"reach"_s);
    QVBoxLayout *column = makeColumn(note, {10, 8, 10, 8}, 6);
    column->addWidget(m_reachText);
    column->addWidget(m_reachAll, 0, Qt::AlignLeft);
    note->hide();
    return note;
}

void MigrationView::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    m_isRequestWaiting = false;
    refresh();
}

void MigrationView::offer(qsizetype offset)
{
    if (const std::optional<Passage> passage = passageAt(m_document.outline(), offset))
        m_rules->offer(*passage);
}

void MigrationView::refresh()
{
    m_refreshDelay.stop();
    if (!isVisible())
        return;
    const bool hadFocus = m_rules->isAncestorOf(window()->focusWidget());
    const Ages &ages = m_inspector.currentInspection().ages;
    m_rules->refresh(m_inspector.surroundings() ? std::optional(ages) : std::nullopt);
    setFocusProxy(m_rules->isEmpty() ? static_cast<QWidget *>(m_chooseAgents) : m_rules);
    if (hadFocus && m_rules->isEmpty())
        setFocus();
    m_planner.plan(m_rules->moves(), m_rules->listed(), m_reach);
}

void MigrationView::showPlan(const MigrationPreview &preview)
{
    // The cards have changed since, and another plan is to come.
    if (m_refreshDelay.isActive() || !isVisible())
        return;
    m_plan = preview.plan;
    m_agentsInUse = preview.canon.inUse;
    m_rules->showPlan(preview);
    m_readers->showCanon(preview.canon, m_plan);
    showPreview(preview.canon);
    showReach();

    const qsizetype leaving = m_plan.leavingCount();
    const qsizetype staying = m_plan.outcomes.size() - leaving;
    m_migrate->setText(m_document.isModified() ? Tr::tr("Save and migrate %n rule(s)", nullptr, leaving)
                                               : Tr::tr("Migrate %n rule(s)", nullptr, leaving));
    m_migrate->setShortcut(Qt::CTRL | Qt::Key_Return);
    if (leaving == 0 && m_migrate->hasFocus())
        setFocus();
    m_migrate->setEnabled(leaving > 0);
    QStringList notes{leaving > 0 ? Tr::tr("You can undo the migration.") : QString()};
    if (staying > 0)
        notes += Tr::tr("%n rule(s) will stay until you choose.", nullptr, staying);
    m_footnote->setText(notes.join(u' ').trimmed());
    if (m_isRequestWaiting)
        requestMigration();
}

void MigrationView::requestMigration()
{
    m_isRequestWaiting = m_refreshDelay.isActive() || m_planner.isPlanning();
    if (!m_isRequestWaiting && m_plan.leavingCount() > 0)
        emit migrationRequested(MigrationPlan(m_plan));
}

void MigrationView::showPreview(const Canon &canon)
{
    const QList<FileChange> changes = m_plan.changes();
    QStringList previewed = QStringList{QString()} + m_plan.warnings;
    for (const FileChange &change : changes)
        previewed << change.before.path << change.before.file.text() << change.after.text();
    if (std::exchange(m_previewed, previewed) == previewed)
        return;

    m_isRequestWaiting = false; // A change must be seen before it is written.
    m_preview->clear();
    for (const QString &warning : std::as_const(m_plan.warnings))
        m_preview->addNote(warning, Tone::Warning);
    if (changes.isEmpty())
        m_preview->addNote(m_plan.outcomes.isEmpty() && !m_rules->isEmpty()
                               ? Tr::tr("Tick what should move, to see what would be written.")
                               : Tr::tr("Nothing would be written."),
                           Tone::Muted);
    for (const FileChange &change : changes) {
        // A rule that was never saved leaves no trace in the file.
        if (change.before.file.text() != change.after.text() || !change.before.exists())
            m_preview->addFile(canon.nameOf(change.before.path), m_plan.previewOf(change));
    }
}

void MigrationView::showReach()
{
    const bool isMissed = !m_plan.misses.isEmpty();
    const Tone tone = isMissed ? Tone::Warning : Tone::Accent;
    m_reachText->setText(isMissed ? glyphOf(tone) + u' ' + m_plan.misses.join(u' ')
                                  : Tr::tr("Rules go to AGENTS.md, and the other agents' files import it."));
    m_reachAll->setText(m_reach == Reach::AsItIs ? Tr::tr("Reach all agents") : Tr::tr("Back to the usual file"));
    m_reachNote->setTint(tone);
    m_reachNote->setVisible(isMissed || m_reach == Reach::AllAgents);
}

void MigrationView::offerAgents()
{
    QMenu *menu = makePopup(this);
    for (const QString &agent : agentIds()) {
        QAction *action = menu->addAction(columnTitleOf(agent), this, [this, agent] {
            QStringList chosen = m_agentsInUse;
            if (!chosen.removeOne(agent))
                chosen += agent;
            if (const Result<> written = m_planner.chooseAgents(chosen); !written)
                m_footnote->setText(written.error().message);
        });
        action->setCheckable(true);
        action->setChecked(m_agentsInUse.contains(agent));
        action->setEnabled(m_agentsInUse != QStringList{agent});
    }
    menu->popup(m_chooseAgents->mapToGlobal(m_chooseAgents->rect().bottomLeft()));
}

} // namespace capsule
