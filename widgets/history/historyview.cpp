#include "widgets/history/historyview.h"

#include "model/base/tr.h"
#include "model/compare/restoring.h"
#include "model/secrets/redaction.h"
#include "model/text/words.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/segments.h"
#include "widgets/dialogs/commandpalette.h"
#include "widgets/diff/changelist.h"
#include "widgets/diff/diffview.h"
#include "widgets/history/droppedlist.h"
#include "widgets/history/timelinepanel.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStackedWidget>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

enum OtherChoice { VersionBefore, PresentText, Elsewhere, FirstListedVersion };
enum CompareMode { ByItem, SideBySide, Unified, Dropped };

/// The filters after the first, which is for all kinds.
constexpr std::array filteredKinds{ItemChange::Kind::Removed, ItemChange::Kind::Edited, ItemChange::Kind::Added};

/// So much is new that what was lost would not be seen among it.
bool isRewrite(const Comparison &comparison)
{
    const qsizetype removed = std::ranges::count(comparison.changes, ItemChange::Kind::Removed, &ItemChange::kind);
    return removed >= 5 && removed * 2 >= ItemList(comparison.before).refs.size();
}

} // namespace

HistoryView::HistoryView(Document &document, const Inspector &inspector, QWidget *parent)
    : QSplitter(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_timeline(document)
    , m_panel(new TimelinePanel(m_timeline))
    , m_subject(new Label)
    , m_other(new QComboBox)
    , m_modes(new Segments({Tr::tr("By item"), Tr::tr("Side by side"), Tr::tr("Unified"), Tr::tr("Dropped")}))
    , m_filters(new Segments({Tr::tr("All"), {}, {}, {}}, Segments::Size::Small))
    , m_restoreVersion(new Button(Tr::tr("Restore this version"),
                                  [this] {
                                      const QString &text =
                                          (m_chosenIsNewer ? m_comparison->after : m_comparison->before).text;
                                      restore(editsBetween(m_document.text(), text),
                                              Tr::tr("The editor now holds the text of %1.").arg(m_chosen->label()));
                                  }))
    , m_stepper(new QWidget)
    , m_pages(new QStackedWidget)
    , m_changes(new ChangeList)
    , m_diff(new DiffView(DiffView::Layout::SideBySide))
    , m_dropped(new DroppedList)
{
    setObjectName(u"history"_s);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(m_panel);
    addWidget(makeComparisonSide());
    setStretchFactor(1, 1);
    setSizes({320, 900});
    setFocusProxy(m_panel);

    m_refreshDelay.setSingleShot(true);
    connect(&m_refreshDelay, &QTimer::timeout, this, &HistoryView::refresh);
    connect(&document, &Document::textChanged, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&inspector, &Inspector::verified, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&m_timeline, &Timeline::rowsChanged, this, &HistoryView::followRows);
    connect(&m_timeline, &Timeline::finished, this, [this] {
        if (m_chosen && !rowOf(*m_chosen))
            m_chosen.reset();
        followRows(false);
        if (std::exchange(m_awaitsDropped, false))
            findDropped();
    });
    connect(&m_timeline, &Timeline::compared, this, &HistoryView::showComparison);
    connect(&m_timeline, &Timeline::comparisonFailed, this, [this](const QString &cause) {
        m_comparison.reset();
        m_changes->setMessage(cause);
        showMode();
    });
    connect(m_panel, &TimelinePanel::rowChosen, this, &HistoryView::choose);
    connect(m_panel, &TimelinePanel::soughtChanged, m_changes, &ChangeList::setSought);
    connect(m_modes, &Segments::chosen, this, [this] {
        findDropped();
        showMode();
    });
    connect(m_filters, &Segments::chosen, this, [this] { showFilters(false); });
    connect(m_other, &QComboBox::activated, this, &HistoryView::chooseOther);
    connect(&m_timeline, &Timeline::foundElsewhere, this, &HistoryView::offerElsewhere);
    connect(&m_timeline, &Timeline::foundDropped, m_dropped, &DroppedList::setItems);
    connectRestoring();
    showFilters(false);
    showMode();
}

void HistoryView::connectRestoring()
{
    connect(m_dropped, &DroppedList::restoreRequested, this, [this](const DroppedItem &item) {
        const Edits edits = item.restoredTo(m_document.outline(), m_document.project().settings.dismissed);
        m_document.apply(edits);
        emit restored(Tr::tr("“%1” is back in the editor.").arg(excerpt(*item.text, 70)),
                      edits.isEmpty() ? std::nullopt : std::optional(startOfInsertion(edits)));
    });
    connect(m_changes, &ChangeList::itemRestoreRequested, this, [this](ItemRef ref) {
        restore(restoreItem(m_document.outline(), m_comparison->before, ref),
                Tr::tr("“%1” is back in the editor.").arg(excerpt(m_comparison->shownBefore->contentOf(ref), 70)));
    });
    connect(m_changes, &ChangeList::rowRestoreRequested, this, [this](Range line) {
        restore(restoreRow(m_document.outline(), m_comparison->before, line),
                Tr::tr("“%1” is back in the editor.").arg(excerpt(wordsOfRow(m_comparison->shownBefore, line), 70)));
    });
    connect(m_changes, &ChangeList::sectionRestoreRequested, this, [this](qsizetype section) {
        restore(restoreSection(m_document.outline(), m_comparison->before, section),
                Tr::tr("“%1” is back in the editor as it was.").arg(m_comparison->shownBefore->nameOf(section)));
    });
}

QWidget *HistoryView::makeComparisonSide()
{
    m_other->setObjectName(u"comparedWith"_s);
    m_other->setAccessibleName(Tr::tr("Compared with"));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setMinimumContentsLength(16);
    m_other->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 62);
    m_other->addItems({Tr::tr("the version before"), Tr::tr("the present text"), Tr::tr("a branch, tag or worktree…")});
    m_filters->setObjectName(u"changeFilters"_s);
    m_modes->setObjectName(u"compareModes"_s);
    m_restoreVersion->setObjectName(u"restoreVersion"_s);
    QHBoxLayout *stepper = makeRow(m_stepper, {}, 4);
    for (const int direction : {-1, 1}) {
        auto *step = new Button(
            direction < 0 ? Tr::tr("↑ Previous change") : Tr::tr("↓ Next change"),
            [this, direction] { m_diff->stepToChange(direction); }, Button::Look::Link);
        step->setShortcut(Qt::ALT | (direction < 0 ? Qt::Key_Up : Qt::Key_Down));
        step->setToolTip(step->shortcut().toString(QKeySequence::NativeText));
        stepper->addWidget(step);
    }
    m_pages->addWidget(m_changes);
    m_pages->addWidget(m_diff);
    m_pages->addWidget(m_dropped);

    QHBoxLayout *choice = makeRow(nullptr, {}, 8);
    // Of one width for every hash, or each selection would lay out and paint the whole page.
    m_subject->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("%1, compared with").arg(QString(8, u'0'))));
    choice->addWidget(m_subject);
    choice->addWidget(m_other);
    choice->addStretch(1);
    choice->addWidget(m_restoreVersion);
    QHBoxLayout *tools = makeRow(nullptr, {}, 8);
    tools->addWidget(m_modes);
    tools->addStretch(1);
    tools->addWidget(m_stepper);
    auto *side = new QWidget;
    QVBoxLayout *column = makeColumn(side, {16, 10, 10, 8}, 8);
    column->addLayout(choice);
    column->addLayout(tools);
    column->addWidget(m_filters, 0, Qt::AlignLeft);
    column->addWidget(m_pages, 1);
    return side;
}

void HistoryView::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    refresh();
}

void HistoryView::refresh()
{
    if (!isVisible())
        return;
    m_changes->setPresent(m_document.outline());
    m_dropped->setPresent(m_document.outline());
    m_timeline.refresh(m_inspector.surroundings() ? m_inspector.surroundings()->repo.head.id : QString());
}

void HistoryView::select(const Version &version)
{
    m_chosen = version;
    m_other->setCurrentIndex(VersionBefore);
    m_chosenOther.reset();
    if (const std::optional<qsizetype> row = rowOf(version))
        choose(*row);
    else
        m_isChosenShown = false;
}

void HistoryView::setLastSeen(const Version &version)
{
    m_timeline.setLastSeen(version);
    select(version);
    refresh();
}

void HistoryView::chooseOther(int index)
{
    m_chosenOther = index >= FirstListedVersion ? std::optional(m_timeline.versions().at(index - FirstListedVersion))
                                                : std::nullopt;
    if (index != Elsewhere) {
        compare();
        return;
    }
    // Until one is chosen.
    if (!m_elsewhere) {
        m_other->setCurrentIndex(VersionBefore);
        compare();
    }
    m_timeline.lookElsewhere();
}

void HistoryView::offerElsewhere(const QList<Version> &versions)
{
    QList<CommandPalette::Entry> entries;
    for (const Version &version : versions) {
        const QString branchOrTag = version.commit.id.startsWith("refs/tags/"_L1) ? Tr::tr("Tag") : Tr::tr("Branch");
        entries.append({version.label(), version.source == Version::Source::WorkTree ? Tr::tr("Worktree") : branchOrTag,
                        [this, version] {
                            m_elsewhere = version;
                            m_other->setItemText(Elsewhere, version.label() + u" …"_s);
                            m_other->setCurrentIndex(Elsewhere);
                            choose(0);
                        }});
    }
    (new CommandPalette(Tr::tr("Compared with"), Tr::tr("Type a few letters of a branch, a tag or a worktree."),
                        entries, this))
        ->open();
}

void HistoryView::findDropped()
{
    if (m_modes->current() != Dropped)
        return;
    m_dropped->setMessage(Tr::tr("Reading every version…"));
    m_awaitsDropped = m_timeline.isLoading();
    if (!m_awaitsDropped)
        m_timeline.findDropped(m_inspector.surroundings() ? m_inspector.surroundings()->canonRules : CanonRules());
}

void HistoryView::showFilters(bool isNewComparison)
{
    if (isNewComparison) {
        const bool opensOnRemoved =
            m_chosen && m_chosen->source == Version::Source::LastSeen && isRewrite(*m_comparison);
        m_filters->button(opensOnRemoved ? 1 : 0)->setChecked(true);
    }
    const QStringList labels{Tr::tr("Removed · %1"), Tr::tr("Edited · %1"), Tr::tr("Added · %1")};
    for (int i = 0; i < labels.size(); ++i)
        m_filters->setLabel(i + 1, labels[i].arg(m_changes->countOf(filteredKinds.at(size_t(i)))));
    const int chosen = m_filters->current();
    m_changes->setFilter(chosen > 0 ? std::optional(filteredKinds.at(size_t(chosen) - 1)) : std::nullopt);
}

void HistoryView::focusSearch()
{
    m_panel->focusSearch();
}

std::optional<qsizetype> HistoryView::rowOf(const Version &version) const
{
    const QList<Version> &versions = m_timeline.versions();
    const auto found = std::ranges::find_if(versions, [&](const Version &other) {
        return other.source == version.source && other.label() == version.label()
            && (version.source != Version::Source::Overwritten || other.commit.date == version.commit.date);
    });
    return found == versions.end() ? std::nullopt : std::optional(found - versions.begin());
}

/// The newest row that has something to show: the file on disk has not, while it equals the last commit.
std::optional<qsizetype> HistoryView::firstTellingRow() const
{
    const QList<Version> &versions = m_timeline.versions();
    const auto committed = std::ranges::find_if(
        versions, [](const Version &version) { return version.source >= Version::Source::Commit; });
    if (versions.isEmpty() || (committed == versions.end() && m_timeline.isLoading()) || !m_inspector.surroundings())
        return std::nullopt;
    const bool isClean =
        !m_document.isModified() && m_inspector.surroundings()->repo.fileState == git::FileState::Clean;
    return isClean && committed != versions.end() && committed->source == Version::Source::Commit
        ? committed - versions.begin()
        : 0;
}

void HistoryView::followRows(bool isReset)
{
    const QList<Version> &versions = m_timeline.versions();
    if (isReset) {
        const int index = m_other->currentIndex() >= FirstListedVersion ? int(PresentText) : m_other->currentIndex();
        m_other->model()->removeRows(FirstListedVersion, m_other->count() - FirstListedVersion);
        m_other->setCurrentIndex(index);
        m_isChosenShown = false;
    }
    QStringList labels;
    for (const Version &version : versions.sliced(m_other->count() - FirstListedVersion))
        labels += (git::shortId(version.commit.id) + u' ' + excerpt(version.commit.subject, 50)).trimmed();
    m_other->addItems(labels);

    const std::optional<qsizetype> row = m_chosen ? rowOf(*m_chosen) : firstTellingRow();
    if (row && !m_isChosenShown)
        choose(*row);
}

void HistoryView::choose(qsizetype row)
{
    // The chart and the search results keep their rows while the history is read again.
    if (row >= m_timeline.versions().size())
        return;
    m_chosen = m_timeline.versions().at(row);
    m_isChosenShown = true;
    m_panel->setCurrent(row);
    m_subject->setText(Tr::tr("%1, compared with").arg(excerpt(m_chosen->label(), 32)));
    compare();
}

void HistoryView::compare()
{
    const std::optional<qsizetype> row = m_chosen ? rowOf(*m_chosen) : std::nullopt;
    if (!row)
        return;
    const Canon canon = m_inspector.surroundings() ? m_inspector.surroundings()->canon : Canon();
    m_restoreVersion->setEnabled(false);
    if (m_elsewhere && m_other->currentIndex() == Elsewhere) {
        m_chosenIsNewer = true;
        m_timeline.compareWith(*row, *m_elsewhere, canon);
        return;
    }
    std::optional<qsizetype> other = m_chosenOther ? rowOf(*m_chosenOther) : std::nullopt;
    if (other)
        m_other->setCurrentIndex(int(*other) + FirstListedVersion);
    else if (m_other->currentIndex() == PresentText || m_chosen->isAside())
        other = 0;
    if (!m_chosenOther && other)
        m_other->setCurrentIndex(PresentText);
    m_chosenIsNewer = !other || *row <= *other;
    m_timeline.compare(*row, other, canon);
}

void HistoryView::showComparison(const Comparison &comparison)
{
    const bool isNew = !m_comparison || m_comparison->before.text != comparison.before.text;
    m_comparison = comparison;
    m_changes->setComparison(comparison, !m_document.isLarge());
    showFilters(isNew);
    m_diff->setDiff(comparison.lines);
    showMode();
}

void HistoryView::showMode()
{
    const int mode = m_modes->current();
    const bool showsLines =
        m_comparison && (mode == SideBySide || mode == Unified) && !m_comparison->lines->lines.isEmpty();
    m_diff->setDiffLayout(mode == Unified ? DiffView::Layout::Unified : DiffView::Layout::SideBySide);
    if (mode == Dropped)
        m_pages->setCurrentWidget(m_dropped);
    else
        m_pages->setCurrentWidget(showsLines ? static_cast<QWidget *>(m_diff) : m_changes);
    m_filters->setVisible(mode == ByItem && m_comparison && !m_comparison->changes.isEmpty());
    m_other->setEnabled(mode != Dropped);
    m_stepper->setVisible(showsLines);
    m_restoreVersion->setEnabled(mode != Dropped && m_comparison && !m_chosen->isDeletion()
                                 && (m_chosenIsNewer ? m_comparison->after : m_comparison->before).text
                                     != m_document.text());
}

void HistoryView::restore(Edits edits, const QString &message)
{
    edits = redacted(edits, m_comparison->secrets);
    m_document.apply(edits);
    if (edits.isEmpty())
        emit restored(Tr::tr("The editor already holds that."), {});
    else
        emit restored(message, startOfInsertion(edits));
}

} // namespace capsule
