#include "widgets/migration/migrationview.h"

#include "model/base/tr.h"
#include "model/editing/itemedits.h"
#include "model/secrets/redaction.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/rowlist.h"
#include "widgets/diff/previewpane.h"
#include "widgets/migration/movecard.h"

#include <QEvent>
#include <QScrollBar>

#include <algorithm>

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

constexpr qsizetype mostMoveCards = 60;

} // namespace

MigrationView::MigrationView(Document &document, Inspector &inspector, QWidget *parent)
    : QSplitter(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_planner(document)
    , m_emptyNote(wrappedLabel({}, Tone::Muted))
    , m_loaded(new RowList(Tr::tr("What the agent loads"), RowList::Height::OneLine))
    , m_footnote(wrappedLabel({}, Tone::Muted))
    , m_migrate(new Button({}, [this] { requestMigration(); }, Button::Look::Primary))
{
    setObjectName(u"migration"_s);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(makeRulesSide());
    addWidget(makePreviewSide());
    setSizes({560, 720});

    m_refreshDelay.setSingleShot(true);
    connect(&m_refreshDelay, &QTimer::timeout, this, &MigrationView::refresh);
    connect(&document, &Document::textChanged, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&document, &Document::contextChanged, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&inspector, &Inspector::verified, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&m_planner, &MigrationPlanner::planned, this, &MigrationView::showPlan);
    connect(m_loaded, &RowList::opened, this, [this](int row) {
        if (!m_loadedPaths.value(row).isEmpty())
            emit fileRequested(m_loadedPaths[row]);
    });
}

QWidget *MigrationView::makeRulesSide()
{
    auto *area = new SnugScrollArea;
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout *column = scrollingColumn(area, {16, 14, 16, 16}, 8);
    m_cardColumn = makeColumn(nullptr, {}, 10);
    m_loaded->setObjectName(u"loaded"_s);
    m_loaded->setSelectionMode(QAbstractItemView::NoSelection);
    auto *loaded = new Frame(Frame::Look::Card);
    makeColumn(loaded, {6, 6, 6, 6})->addWidget(m_loaded);
    column->addWidget(captionLabel(Tr::tr("Staged in this capsule")));
    column->addLayout(m_cardColumn);
    column->addWidget(m_emptyNote);
    column->addSpacing(10);
    column->addWidget(captionLabel(Tr::tr("What the agent loads")));
    column->addWidget(loaded);
    return area;
}

QWidget *MigrationView::makePreviewSide()
{
    m_preview = new PreviewPane;
    m_migrate->setObjectName(u"migrate"_s);

    auto *side = new QWidget;
    QVBoxLayout *column = makeColumn(side, {16, 14, 16, 12}, 8);
    column->addWidget(captionLabel(Tr::tr("Preview")));
    column->addWidget(m_preview, 1);
    column->addWidget(m_footnote);
    column->addWidget(m_migrate, 0, Qt::AlignRight);
    return side;
}

void MigrationView::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    m_isRequestWaiting = false;
    refresh();
}

void MigrationView::offer(qsizetype offset)
{
    const std::optional<ItemRef> ref = m_document.outline().itemAt(offset);
    if (!ref)
        return;
    m_offered += looseItem(m_document.outline(), *ref).text;
    matchCards();
    for (const auto &[card, item] : std::as_const(m_cards)) {
        if (item == *ref) {
            card->tick();
            card->setFocus();
        }
    }
    plan();
}

void MigrationView::refresh()
{
    m_refreshDelay.stop();
    if (!isVisible())
        return;
    matchCards();
    plan();
}

void MigrationView::matchCards()
{
    const Outline &outline = m_document.outline();
    const Ages ages = m_inspector.currentInspection().ages;
    const QList<ItemRef> refs = m_planner.candidates(ages, m_offered);
    const KnownSecrets secrets(m_document.project().settings.dismissed, {outline.text});
    QList<MoveCard *> spare;
    for (const auto &[card, ref] : std::exchange(m_cards, {}))
        spare += card;
    spare += m_retired;
    for (const ItemRef ref : refs.mid(0, mostMoveCards)) {
        const QString text = looseItem(outline, ref).text;
        const bool isDelta = outline.sections[ref.section].meaning == Concept::Deltas;
        const auto known = std::ranges::find(spare, text, &MoveCard::itemText);
        MoveCard *card = known == spare.end() ? new MoveCard(text, secrets.mask(text), isDelta) : *known;
        if (known == spare.end())
            connect(card, &MoveCard::changed, &m_refreshDelay, qOverload<>(&QTimer::start));
        else
            spare.erase(known);
        if (m_cardColumn->indexOf(card) != m_cards.size())
            m_cardColumn->insertWidget(int(m_cards.size()), card);
        card->showAge(m_inspector.surroundings() ? std::optional(ages.value(ref)) : std::nullopt, isDelta);
        card->show();
        m_cards.append({card, ref});
    }
    setFocusProxy(m_cards.isEmpty() ? static_cast<QWidget *>(m_loaded) : m_cards.first().first);
    for (MoveCard *card : std::as_const(spare)) {
        if (card->isAncestorOf(window()->focusWidget()))
            focusProxy()->setFocus();
        m_cardColumn->removeWidget(card);
        card->hide();
    }
    m_retired = spare.mid(0, mostMoveCards);
    for (MoveCard *card : spare.mid(mostMoveCards))
        card->deleteLater();
    m_emptyNote->setText(m_cards.isEmpty()
                             ? Tr::tr("No rule is staged. In the form, any item's menu has “Send to the canon”.")
                             : Tr::tr("More rules follow once these have moved."));
    m_emptyNote->setVisible(m_cards.isEmpty() || refs.size() > mostMoveCards);
}

void MigrationView::plan()
{
    QList<Move> moves;
    for (const auto &[card, ref] : std::as_const(m_cards)) {
        if (card->isTicked())
            moves += card->moveOf(ref);
    }
    m_planner.plan(moves);
}

void MigrationView::showPlan(const MigrationPreview &preview)
{
    // The cards have changed since, and another plan is to come.
    if (m_refreshDelay.isActive() || !isVisible())
        return;
    const auto &[plan, canon, targets] = preview;
    m_plan = plan;
    qsizetype outcome = 0;
    for (const auto &[card, ref] : std::as_const(m_cards))
        card->showOutcome(card->isTicked() ? &m_plan.outcomes.at(outcome++) : nullptr, targets, canon);
    showPreview(canon);
    showLoadedFiles(canon);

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
    const QList<FileChange> changes =
        m_plan.leavingCount() > 0 ? m_plan.canon + QList{m_plan.capsule} : QList<FileChange>();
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
        m_preview->addNote(Tr::tr("Nothing would be written."), Tone::Muted);
    for (const FileChange &change : changes) {
        // A rule that was never saved leaves no trace in the file.
        if (change.before.file.text() != change.after.text())
            m_preview->addFile(canon.nameOf(change.before.path), m_plan.previewOf(change));
    }
}

void MigrationView::showLoadedFiles(const Canon &canon)
{
    QList<ListRow> rows;
    m_loadedPaths.clear();
    for (const CanonFile &file : canon.files) {
        ListRow row{.title = (file.importDepth > 0 ? u"↳ "_s : QString()) + canon.nameOf(file.path),
                    .tone = file.isLoaded ? Tone::Plain : Tone::Muted,
                    .indent = file.importDepth,
                    .toolTip = file.problem.isEmpty() ? Tr::tr("Click to open %1").arg(file.path) : file.problem};
        if (!file.isLoaded)
            row.badges.append({Tr::tr("not loaded")});
        if (!file.scopes.isEmpty())
            row.badges.append({file.scopes.join(u' ').left(40), Tone::Accent});
        const auto change =
            std::ranges::find(m_plan.canon, file.path, [](const FileChange &c) { return c.before.path; });
        const QString size =
            Tr::tr("%n line(s)", nullptr,
                   change == m_plan.canon.end() ? file.outline.lines.count() : Lines(change->after.text()).count());
        row.badges.append(
            !file.problem.isEmpty()
                ? ListRow::Badge{Tr::tr("unreadable"), Tone::Error}
                : ListRow::Badge{(change == m_plan.canon.end() ? QString() : u"%1 → "_s.arg(file.outline.lines.count()))
                                 + size});
        rows += row;
        m_loadedPaths += file.path;
    }
    if (rows.isEmpty())
        rows.append({.title = Tr::tr("Nothing yet: this project has no canon."), .tone = Tone::Muted});
    m_loaded->setRows(rows);
    m_loaded->fitToRows();
}

} // namespace capsule
