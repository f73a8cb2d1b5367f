#include "widgets/cards/cardstack.h"

#include "model/base/tr.h"

#include <QCoreApplication>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>

namespace capsule {
namespace {

constexpr int sightMargin = 40;

/// Children first, since a widget's height depends on theirs.
void layOutNow(const QWidget *widget)
{
    for (const QObject *child : widget->children()) {
        if (const auto *part = qobject_cast<const QWidget *>(child); part && part->layout() && !part->isHidden())
            layOutNow(part);
    }
    widget->layout()->activate();
}

QString foldingKeyOf(const Outline &outline, qsizetype section)
{
    QString key = outline.sections[section].title;
    while ((section = outline.sections[section].parent) > 0)
        key += u'\n' + outline.sections[section].title;
    return key;
}

} // namespace

CardStack::CardStack(QWidget *parent)
    : QScrollArea(parent)
    , m_column(scrollingColumn(this, {16, 12, 12, 16}, 8))
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A scroll bar that came and went would wrap every field anew.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CardStack::sightChanged);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &CardStack::sightChanged);
}

void CardStack::showOutline(const Outline &outline, const CarriedRow *carried)
{
    while (m_cards.size() < outline.sections.size()) {
        auto *card = new SectionCard(widget());
        m_column->insertWidget(m_cards.isEmpty() ? 0 : m_column->indexOf(m_cards.last()) + 1, card);
        card->show();
        m_cards += card;
        connect(card, &SectionCard::rowAdded, this, &CardStack::rowAdded);
        emit cardAdded(card);
    }
    const qsizetype carriedTo = carried ? carried->typing.place.section : -1;
    if (carried)
        swapCards(m_cards.indexOf(cardOf(carried->row)), carriedTo);
    removeCardsFrom(outline.sections.size());
    if (carried)
        unfoldDownTo(outline, carriedTo);
    const Section &header = outline.sections.first();
    const bool showsHeader = !header.items.isEmpty() || !header.heading.isEmpty() || m_cards.size() == 1;
    for (qsizetype s = 0; s < m_cards.size(); ++s) {
        const qsizetype parent = outline.sections[s].parent;
        const bool isInFolded = parent > 0 && m_cards[parent]->isFolded();
        m_cards[s]->setFolded(isInFolded || m_folded.contains(foldingKeyOf(outline, s)));
        m_cards[s]->showSection(outline, s, s == carriedTo ? carried : nullptr);
        m_cards[s]->setVisible(!isInFolded && (s > 0 || showsHeader || s == carriedTo));
    }
    showGhosts(outline);
}

void CardStack::removeCardsFrom(qsizetype first)
{
    while (m_cards.size() > first) {
        SectionCard *card = m_cards.takeLast();
        if (card->isAncestorOf(window()->focusWidget()))
            setFocus();
        m_column->removeWidget(card);
        card->hide();
        card->deleteLater();
    }
}

void CardStack::setFolded(const Outline &outline, qsizetype section, bool isFolded)
{
    if (isFolded)
        m_folded += foldingKeyOf(outline, section);
    else
        m_folded -= foldingKeyOf(outline, section);
}

bool CardStack::unfoldDownTo(const Outline &outline, qsizetype section)
{
    bool wasFolded = m_folded.remove(foldingKeyOf(outline, section));
    while ((section = outline.sections[section].parent) > 0)
        wasFolded |= m_folded.remove(foldingKeyOf(outline, section));
    return wasFolded;
}

void CardStack::zoom(int steps)
{
    removeCardsFrom(0);
    m_ghostPlaces.clear();
    for (Frame *ghost : std::exchange(m_ghosts, {}))
        delete ghost;
    QFont zoomed;
    if (steps != 0)
        zoomed.setPointSizeF(zoomedSize(widget()->font(), steps));
    widget()->setFont(zoomed);
}

void CardStack::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        QScrollArea::wheelEvent(event);
    else if (const int steps = m_wheel.take(*event); steps != 0)
        emit zoomRequested(steps);
}

void CardStack::swapCards(qsizetype first, qsizetype second)
{
    if (first == second)
        return;
    const int firstSlot = m_column->indexOf(m_cards[first]);
    const int secondSlot = m_column->indexOf(m_cards[second]);
    m_column->insertItem(secondSlot, m_column->takeAt(firstSlot));
    m_column->insertItem(firstSlot, m_column->takeAt(m_column->indexOf(m_cards[second])));
    m_cards.swapItemsAt(first, second);
}

void CardStack::showGhosts(const Outline &outline)
{
    decltype(m_ghostPlaces) places;
    for (const Format::Slot *slot : outline.missingSlots()) {
        const auto later =
            std::ranges::find_if(outline.sections, [&](const Section &section) { return section.slot > slot; });
        places.append({slot, later - outline.sections.begin()});
    }
    if (std::exchange(m_ghostPlaces, places) == places)
        return;
    for (Frame *ghost : std::exchange(m_ghosts, {})) {
        m_column->removeWidget(ghost);
        ghost->hide();
        ghost->deleteLater();
    }
    int end = m_column->indexOf(m_cards.last()) + 1;
    for (const auto &[slot, before] : std::as_const(places)) {
        auto *ghost = new Frame(Frame::Look::Ghost);
        QHBoxLayout *row = makeRow(ghost, {14, 9, 10, 9}, 10);
        row->addWidget(titleLabel(slot->title));
        row->addWidget(wrappedLabel(glyphOf(Tone::Error) + u' ' + Tr::tr("This section is missing."), Tone::Error), 1);
        row->addWidget(
            new Button(Tr::tr("Add the section"), [this, title = slot->title] { emit sectionRequested(title); }));
        m_column->insertWidget(before < m_cards.size() ? m_column->indexOf(m_cards[before]) : end, ghost);
        ++end;
        m_ghosts += ghost;
    }
}

void CardStack::showInspection(const Inspection &inspection, Cards cards)
{
    const QWidget *steady = verticalScrollBar()->value() > 0 ? steadyPart() : nullptr;
    const int height = steady ? heightOf(steady) : 0;
    // While an item is typed in, the cards can be older than the outline, so findings go by offset.
    QList<SectionCard *> built;
    std::ranges::copy_if(m_cards, std::back_inserter(built),
                         cards == Cards::Built ? &SectionCard::isBuilt : &SectionCard::hasGrown);
    const Outline &outline = inspection.outline;
    for (SectionCard *card : std::as_const(built)) {
        const qsizetype section = card->rows().isEmpty()
            ? std::min(card->section(), outline.sections.size() - 1)
            : outline.sectionAt(card->rows().first()->input().range().start);
        const Range range = outline.sections[section].range;
        const auto startOf = [](const Finding &finding) { return finding.range.start; };
        QList<Finding> findings;
        for (auto finding = std::ranges::lower_bound(inspection.findings, range.start, {}, startOf);
             finding != inspection.findings.end() && outline.sectionAt(finding->range.start) == section; ++finding) {
            if (finding->rule != Rule::SectionMissing)
                findings += *finding;
        }
        card->showInspection(inspection, findings);
    }
    if (steady)
        scrollTo(steady, height);
}

int CardStack::bottomOfSight() const
{
    return verticalScrollBar()->value() + viewport()->height() + sightMargin;
}

QList<SectionCard *> CardStack::cardsInSight() const
{
    const int top = verticalScrollBar()->value() - sightMargin;
    QList<SectionCard *> cards;
    for (SectionCard *card : m_cards) {
        if (!card->isHidden() && card->geometry().bottom() >= top && card->y() <= bottomOfSight())
            cards += card;
    }
    return cards;
}

SectionCard *CardStack::firstUnbuiltInSight() const
{
    for (SectionCard *card : cardsInSight()) {
        if (!card->isBuiltDownTo(bottomOfSight() - card->y()))
            return card;
    }
    return nullptr;
}

// One card at a time, since its real height may push the next one out of sight.
bool CardStack::buildVisible(const Outline &outline)
{
    bool builtAny = false;
    for (settle(); SectionCard *card = firstUnbuiltInSight(); builtAny = true) {
        const QList<SectionCard *> cards = cardsInSight();
        const auto whole = std::ranges::find_if(cards, &SectionCard::isWhole);
        const SectionCard *anchor = whole == cards.end() ? cards.first() : *whole;
        const int offset = anchor->y() - verticalScrollBar()->value();
        card->buildDownTo(outline, bottomOfSight() - card->y());
        settle();
        verticalScrollBar()->setValue(anchor->y() - offset);
    }
    return builtAny;
}

SectionCard *CardStack::cardOf(const ItemRow *row) const
{
    return qobject_cast<SectionCard *>(row->parentWidget());
}

QList<ItemRow *> CardStack::rows() const
{
    QList<ItemRow *> all;
    for (const SectionCard *card : m_cards)
        all += card->rows();
    return all;
}

void CardStack::addFooter(QWidget *footer)
{
    m_column->addWidget(footer);
}

void CardStack::settle()
{
    // Twice, because a row that gets a new width may show or hide its age.
    for (int round = 0; round < 2 && isVisible(); ++round) {
        layOutNow(widget());
        // A scroll area has no layout: it sizes its content on this event.
        QCoreApplication::sendPostedEvents(viewport(), QEvent::LayoutRequest);
    }
}

void CardStack::scrollToCursor(const FieldEdit *field)
{
    settle();
    const QPoint cursor = field->viewport()->mapTo(widget(), field->cursorRect().center());
    ensureVisible(0, cursor.y(), 0, std::min(70, viewport()->height() / 4));
}

bool CardStack::isInSight(const QWidget *part) const
{
    const int top = part->mapTo(viewport(), QPoint()).y();
    return top >= 0 && top + std::min(part->height(), viewport()->height() / 2) <= viewport()->height();
}

QWidget *CardStack::steadyPart() const
{
    auto *field = qobject_cast<FieldEdit *>(focusWidget());
    if (field && field->isVisible() && heightOf(field) >= 0 && heightOf(field) < viewport()->height())
        return field;
    const QList<ItemRow *> all = rows();
    const auto top = std::ranges::find_if(
        all, [this](const ItemRow *row) { return row->isVisible() && heightOf(row) + row->height() > 0; });
    return top != all.end() && heightOf(*top) < viewport()->height() ? *top : nullptr;
}

int CardStack::heightOf(const QWidget *part) const
{
    const auto *field = qobject_cast<const FieldEdit *>(part);
    return part->mapTo(viewport(), QPoint()).y() + (field ? field->cursorRect().top() : 0);
}

void CardStack::scrollTo(const QWidget *part, int height)
{
    settle();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + heightOf(part) - height);
}

void CardStack::scrollToTop(const SectionCard *card)
{
    settle();
    verticalScrollBar()->setValue(card ? card->y() - 12 : 0);
}

void CardStack::resizeEvent(QResizeEvent *event)
{
    // A new width wraps every field anew, which would carry the cursor out of sight.
    const auto *field = qobject_cast<FieldEdit *>(focusWidget());
    const int top = field ? field->mapTo(viewport(), QPoint()).y() : -1;
    const bool followsCursor = field && field->hasFocus() && top + field->height() > 0
        && top < event->oldSize().height() && event->size().width() != event->oldSize().width();
    QScrollArea::resizeEvent(event);
    // A bar that comes or goes above the form must not move the text under the operator's eyes.
    const int edge = mapTo(window(), QPoint()).y();
    const int shift = edge - std::exchange(m_topEdge, edge);
    if (shift == event->oldSize().height() - event->size().height() && (shift < 0 || top >= shift))
        verticalScrollBar()->setValue(verticalScrollBar()->value() + shift);
    if (followsCursor)
        QTimer::singleShot(0, field, [this, field] { scrollToCursor(field); });
    emit sightChanged();
}

} // namespace capsule
