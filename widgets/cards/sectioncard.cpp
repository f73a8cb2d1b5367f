#include "widgets/cards/sectioncard.h"

#include "model/editing/taskchain.h"
#include "model/project/filerole.h"
#include "widgets/cards/cardheading.h"
#include "widgets/cards/counterbar.h"

#include <QDropEvent>
#include <QMimeData>
#include <QRubberBand>

#include <algorithm>

namespace capsule {
namespace {

ItemRow::Trim trimAt(const Outline &outline, ItemRef ref, bool isNew)
{
    const Section &section = outline.sections[ref.section];
    const qsizetype index = ref.item;
    // A list of actions reads better by its numbers than with "Action" on every line, and so does a file of no format.
    const bool namesLead = !outline.format->isFreeform() && !section.isGuessed && section.meaning != Concept::Next
        && rolesOf(section.meaning).size() > 1;
    ItemRow::Trim trim{.isPending = isNew,
                       .hasRuleAbove = index > 0 && namesLead,
                       .namesLead = namesLead,
                       .offersMigration =
                           section.meaning == Concept::Deltas && isCheckedAsCapsule(outline.reading.path)};
    if (!isNew) {
        trim.isChecked = section.items[index].isChecked;
        trim.mark = section.items[index].mark;
    }
    return trim;
}

} // namespace

SectionCard::SectionCard(QWidget *parent)
    : Flowing(Look::Card, parent)
{
    setAcceptDrops(true);
}

void SectionCard::showSection(const Outline &outline, qsizetype section, const CarriedRow *carried)
{
    m_section = section;
    const Section &shown = outline.sections[section];
    if (!isBuilt()) {
        const qsizetype lines =
            m_isFolded ? 0 : outline.lines.lineAt(shown.range.end) - outline.lines.lineAt(shown.range.start);
        setMinimumHeight(int(std::min<qsizetype>(lines + 2, 400)) * fontMetrics().height() * 3 / 2);
        return;
    }
    m_heading->showFor(outline, section, m_isFolded);
    setAccessibleName(m_heading->title());
    showCounter(outline);
    showRows(outline, carried);
}

void SectionCard::setFolded(bool isFolded)
{
    // Its rows come back as they come into sight.
    if (std::exchange(m_isFolded, isFolded) && !isFolded && isBuilt())
        m_itemLimit = 1;
}

void SectionCard::focusHeading()
{
    if (isBuilt())
        m_heading->setFocus();
}

void SectionCard::build(const Outline &outline, qsizetype offset)
{
    const QList<Item> &items = outline.sections[m_section].items;
    const auto startOf = [](const Item &item) { return item.range.start; };
    buildItems(outline, std::ranges::upper_bound(items, offset, {}, startOf) - items.begin() + 1);
}

void SectionCard::buildDownTo(const Outline &outline, int y)
{
    const QList<Item> &items = outline.sections[m_section].items;
    qsizetype count = firstUnbuiltItem(outline);
    for (int bottom = m_rows.isEmpty() ? 0 : m_rows.last()->geometry().bottom(); count < items.size() && bottom < y;
         ++count)
        bottom += guessedHeight(outline, items[count]);
    buildItems(outline, count);
}

bool SectionCard::isBuiltDownTo(int y) const
{
    return isWhole() || (!m_rows.isEmpty() && m_rows.last()->geometry().bottom() >= y);
}

// By offset, because the rows can be older than the outline while one of them is typed in.
qsizetype SectionCard::firstUnbuiltItem(const Outline &outline) const
{
    const qsizetype end = m_rows.isEmpty() ? -1 : m_rows.last()->input().range().end;
    return std::ranges::count_if(outline.sections[m_section].items,
                                 [&](const Item &item) { return item.range.start <= end; });
}

int SectionCard::guessedHeight(const Outline &outline, const Item &item) const
{
    const int fields = rolesOf(outline.sections[m_section].meaning).size() > 1 ? 2 : 1;
    const qsizetype wrapped = item.range.length() * fontMetrics().averageCharWidth() / std::max(200, width());
    const qsizetype lines = outline.textOf(item.range).count(u'\n') + wrapped;
    return int(std::min<qsizetype>(lines, 30)) * fontMetrics().height() + fields * (fontMetrics().height() + 10);
}

void SectionCard::keepRoomForTheRest(const Outline &outline)
{
    const QList<Item> &items = outline.sections[m_section].items;
    if (m_itemLimit >= items.size())
        m_itemLimit = everything;
    int room = 0;
    for (qsizetype i = m_itemLimit; i < items.size(); ++i)
        room += guessedHeight(outline, items[i]);
    m_rowColumn->setContentsMargins(0, 0, 0, room);
}

void SectionCard::buildItems(const Outline &outline, qsizetype count)
{
    if (isWhole())
        return;
    const Section &section = outline.sections[m_section];
    const qsizetype first = firstUnbuiltItem(outline);
    m_hasGrown = true;
    m_itemLimit = std::max({count, first, qsizetype(1)});
    if (!isBuilt()) {
        // Each row that is shown in a visible card lays the whole form out again.
        const bool wasShown = !isHidden();
        hide();
        makeFrameParts();
        showSection(outline, m_section);
        setVisible(wasShown);
        return;
    }
    // The rows that are there are left alone.
    for (qsizetype i = first; i < std::min(m_itemLimit, section.items.size()); ++i)
        insertRow(m_rows.size(), ItemInput(outline, {m_section, i}), trimAt(outline, {m_section, i}, false));
    keepRoomForTheRest(outline);
}

void SectionCard::makeFrameParts()
{
    setMinimumHeight(0);
    m_heading = new CardHeading(this);
    connect(m_heading, &CardHeading::foldRequested, this, &SectionCard::foldRequested);
    connect(m_heading, &CardHeading::renameRequested, this, &SectionCard::renameRequested);
    connect(m_heading, &CardHeading::addRequested, this, &SectionCard::addRequested);
    connect(m_heading, &CardHeading::menuRequested, this, &SectionCard::menuRequested);
    m_notes = new FindingNotes;
    connect(m_notes, &FindingNotes::fixChosen, this, &SectionCard::fixChosen);
    m_rowColumn = makeColumn(nullptr, {}, 1);
    QVBoxLayout *column = makeColumn(this, {7, 8, 8, 7}, 3);
    column->addWidget(m_heading);
    column->addLayout(m_rowColumn);
    column->addWidget(m_notes);
}

void SectionCard::showCounter(const Outline &outline)
{
    const bool isCounter = outline.sections[m_section].meaning == Concept::Counter && !m_isFolded;
    if (isCounter && !m_counterBar) {
        m_counterBar = new CounterBar;
        static_cast<QVBoxLayout *>(layout())->insertWidget(1, m_counterBar);
        connect(m_counterBar, &CounterBar::changed, this, &SectionCard::counterChanged);
        connect(m_counterBar, &CounterBar::nextFileRequested, this, &SectionCard::nextFileRequested);
    }
    if (m_counterBar)
        m_counterBar->setVisible(isCounter);
    if (isCounter)
        m_counterBar->showFor(outline);
}

QList<std::pair<ItemInput, ItemRow::Trim>> SectionCard::rowContents(const Outline &outline) const
{
    const Section &section = outline.sections[m_section];
    const bool onlyGroups =
        m_section == 0 ? outline.sections.size() > 1 : outline.endOfFamily(m_section) > m_section + 1;
    if (m_isFolded)
        return {};
    if (section.items.size() > ItemInput::mostItems)
        return {{ItemInput::wholeSection(outline, m_section), ItemRow::Trim()}};
    if (section.items.isEmpty() && !onlyGroups)
        return {{ItemInput::newAt(outline, {m_section, 0}), trimAt(outline, {m_section, 0}, true)}};
    const std::optional<Counter> counter = section.meaning == Concept::Counter ? findCounter(outline) : std::nullopt;
    QList<std::pair<ItemInput, ItemRow::Trim>> contents;
    for (qsizetype i = 0; i < std::min(m_itemLimit, section.items.size()); ++i) {
        if (!counter || !counter->isPlain || counter->line != section.items[i].range)
            contents.append({ItemInput(outline, {m_section, i}), trimAt(outline, {m_section, i}, false)});
    }
    return contents;
}

void SectionCard::showRows(const Outline &outline, const CarriedRow *carried)
{
    const Section &section = outline.sections[m_section];
    if (m_isFolded || section.items.size() > ItemInput::mostItems || section.meaning == Concept::Counter)
        m_itemLimit = everything;
    if (carried) {
        m_itemLimit = std::max(m_itemLimit, carried->typing.place.item + 1);
        m_rows.removeOne(carried->row);
        m_rowColumn->removeWidget(carried->row);
    }
    // An empty new row goes first, so that the rows below it keep their items.
    for (qsizetype i = m_rows.size() - 1; i >= 0 && !section.items.isEmpty(); --i) {
        if (m_rows[i]->isPending())
            removeRow(i);
    }
    qsizetype count = 0;
    for (const auto &[input, trim] : rowContents(outline)) {
        if (carried && input.range().start == carried->typing.input.range().start
            && input.range().isEmpty() == carried->typing.input.range().isEmpty())
            continue;
        if (count == m_rows.size()) {
            insertRow(count, input, trim);
        } else if (!m_rows[count]->rebind(input, trim)) {
            removeRow(count);
            insertRow(count, input, trim);
        }
        ++count;
    }
    while (m_rows.size() > count)
        removeRow(count);
    if (carried)
        putBack(outline, *carried);
    m_heading->setTabStop(m_rows.isEmpty());
    keepRoomForTheRest(outline);
}

qsizetype SectionCard::indexFor(const ItemInput &input) const
{
    return std::ranges::count_if(m_rows,
                                 [&](const ItemRow *row) { return row->input().range().start < input.range().start; });
}

void SectionCard::putBack(const Outline &outline, const CarriedRow &carried)
{
    const Typing &typing = carried.typing;
    const bool isWholeSection = !typing.isPending && outline.sections[m_section].items.size() > ItemInput::mostItems;
    const qsizetype index = indexFor(typing.input);
    m_rows.insert(index, carried.row);
    m_rowColumn->insertWidget(int(index), carried.row);
    carried.row->carryOn(typing, isWholeSection ? ItemRow::Trim() : trimAt(outline, typing.place, typing.isPending));
}

ItemRow *SectionCard::openRow(const Outline &outline, qsizetype item)
{
    if (m_rows.size() == 1 && m_rows.first()->input().isEmpty() && m_rows.first()->input().label().isEmpty())
        return m_rows.first();
    const ItemInput input = ItemInput::newAt(outline, {m_section, item});
    return insertRow(indexFor(input), input, trimAt(outline, {m_section, item}, true));
}

ItemRow *SectionCard::insertRow(qsizetype index, const ItemInput &input, const ItemRow::Trim &trim)
{
    auto *row = new ItemRow(input, trim, this);
    m_rows.insert(index, row);
    m_rowColumn->insertWidget(int(index), row);
    // At its real width from the start, so that its text is wrapped once.
    row->resize(contentsRect().marginsRemoved(layout()->contentsMargins()).width(), row->height());
    row->show();
    emit rowAdded(row);
    return row;
}

void SectionCard::removeRow(qsizetype index)
{
    ItemRow *row = m_rows.takeAt(index);
    row->blockSignals(true);
    // Hiding the focused row would hand the focus to some other field, and scroll there.
    if (row->isAncestorOf(window()->focusWidget()))
        setFocus();
    m_rowColumn->removeWidget(row);
    row->hide();
    row->deleteLater();
}

void SectionCard::showInspection(const Inspection &inspection, const QList<Finding> &findings)
{
    m_hasGrown = false;
    QList<Finding> unplaced = findings;
    for (ItemRow *row : std::as_const(m_rows)) {
        const Range range = row->input().range();
        // A finding with no range is about the file, not about the item that happens to be there.
        const auto isHere = [&](const Finding &finding) {
            return range.touches(finding.range.start) && !range.isEmpty()
                && (!finding.range.isEmpty() || finding.range.start == range.end);
        };
        QList<Finding> own;
        std::ranges::copy_if(unplaced, std::back_inserter(own), isHere);
        unplaced.removeIf(isHere);
        row->setFindings(own);
        row->setChanges(inspection.changes);
        const std::optional<ItemRef> ref =
            row->input().isEmpty() ? std::nullopt : inspection.outline.itemAt(row->input().offsetOf(FieldRole::Lead));
        const auto age = ref ? inspection.ages.constFind(*ref) : inspection.ages.cend();
        row->setAge(age == inspection.ages.cend() ? std::nullopt : std::optional(*age));
    }
    if (!isWhole())
        unplaced.removeIf(
            [this](const Finding &finding) { return finding.range.start > m_rows.last()->input().range().end; });
    m_notes->setFindings(m_isFolded ? QList<Finding>() : unplaced);
}

void SectionCard::dragEnterEvent(QDragEnterEvent *event)
{
    if (!qobject_cast<const DraggedItems *>(event->mimeData()))
        return;
    event->acceptProposedAction();
    setMarked(true);
    if (!m_dropLine)
        m_dropLine = new QRubberBand(QRubberBand::Line, this);
}

ItemRow *SectionCard::rowBelow(qreal y) const
{
    const auto below =
        std::ranges::find_if(m_rows, [y](const ItemRow *row) { return row->geometry().center().y() > y; });
    return below == m_rows.end() ? nullptr : *below;
}

void SectionCard::dragMoveEvent(QDragMoveEvent *event)
{
    if (m_rows.isEmpty() || !m_dropLine)
        return;
    const ItemRow *below = rowBelow(event->position().y());
    const QRect row = (below ? below : m_rows.last())->geometry();
    m_dropLine->setGeometry(row.left(), below ? row.top() - 3 : row.bottom() + 1, row.width(), 3);
    m_dropLine->show();
}

void SectionCard::endDrag()
{
    setMarked(false);
    delete std::exchange(m_dropLine, nullptr);
}

void SectionCard::dragLeaveEvent(QDragLeaveEvent *)
{
    endDrag();
}

void SectionCard::dropEvent(QDropEvent *event)
{
    endDrag();
    event->acceptProposedAction();
    if (const auto *dragged = qobject_cast<const DraggedItems *>(event->mimeData()))
        emit itemsDropped(dragged, rowBelow(event->position().y()));
}

} // namespace capsule
