#include "widgets/migration/rulelist.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"
#include "widgets/migration/movecard.h"
#include "widgets/migration/rulegroup.h"

#include <algorithm>

namespace capsule {
namespace {

/// The rules that the operator staged or sent come before those that were only found.
QList<Suggestion> withinLimit(QList<Suggestion> candidates)
{
    const auto isFound = [](const Suggestion &candidate) {
        return candidate.reason != Suggestion::Reason::Delta && candidate.reason != Suggestion::Reason::Offered;
    };
    for (qsizetype i = candidates.size() - 1; i >= 0 && candidates.size() > mostMoves; --i) {
        if (isFound(candidates[i]))
            candidates.removeAt(i);
    }
    return candidates.mid(0, mostMoves);
}

} // namespace

RuleList::RuleList(const Document &document, const MigrationPlanner &planner, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_planner(planner)
    , m_tickAll(new Button(
          {},
          [this] {
              const bool ticks = !areAllTicked();
              for (MoveCard *card : std::as_const(m_cards))
                  card->setTicked(ticks);
          },
          Button::Look::Link))
    , m_groupColumn(makeColumn(nullptr, {}, 10))
    , m_note(wrappedLabel({}, Tone::Muted))
{
    QHBoxLayout *caption = makeRow(nullptr, {}, 8);
    caption->addWidget(captionLabel(Tr::tr("Rules found in this file")), 1);
    caption->addWidget(m_tickAll);
    QVBoxLayout *column = makeColumn(this, {}, 8);
    column->addLayout(caption);
    column->addLayout(m_groupColumn);
    column->addWidget(m_note);
}

void RuleList::refresh(const std::optional<Ages> &ages)
{
    m_ages = ages;
    const Outline &outline = m_document.outline();
    const KnownSecrets secrets(m_document.project().settings.dismissed, {outline.text});
    const QList<Suggestion> candidates = m_planner.candidates(ages.value_or(Ages()), m_offered);
    QList<MoveCard *> spare = std::exchange(m_cards, {}) + m_retired;
    QList<Passage> ticked;
    for (const Suggestion &candidate : withinLimit(candidates)) {
        const auto takesItAlong = [&](Passage outer) { return takesAlong(outline, outer, candidate.passage); };
        if (std::ranges::any_of(ticked, takesItAlong))
            continue;
        m_cards += cardFor(candidate, spare, secrets);
        if (m_cards.last()->isTicked())
            ticked += candidate.passage;
    }
    setFocusProxy(m_cards.value(0));
    fillGroups(secrets);
    retire(spare);

    m_tickAll->setText(areAllTicked() ? Tr::tr("Untick all") : Tr::tr("Tick all"));
    m_tickAll->setVisible(m_cards.size() > 1);
    m_note->setText(
        m_cards.isEmpty()
            ? Tr::tr("Nothing here looks like a rule. In the form, any item's menu has “Send to the canon”.")
            : Tr::tr("More rules follow once these have moved."));
    m_note->setVisible(m_cards.isEmpty() || candidates.size() > mostMoves);
}

MoveCard *RuleList::cardFor(const Suggestion &suggestion, QList<MoveCard *> &spare, const KnownSecrets &secrets)
{
    const QString key = m_planner.keyOf(suggestion.passage);
    MoveCard *card = nullptr;
    if (const auto known = std::ranges::find(spare, key, &MoveCard::key); known != spare.end()) {
        card = spare.takeAt(known - spare.begin());
    } else {
        card = new MoveCard(key, secrets.mask(ruleOf(m_document.outline(), suggestion.passage)), suggestion);
        connect(card, &MoveCard::changed, this, &RuleList::changed);
    }
    card->follow(suggestion, m_ages.transform([&](const Ages &ages) { return ages.value(suggestion.passage.item); }));
    return card;
}

void RuleList::retire(const QList<MoveCard *> &cards)
{
    for (MoveCard *card : cards) {
        if (card->isAncestorOf(window()->focusWidget()))
            setFocus();
        card->hide();
    }
    m_retired = cards.mid(0, mostMoves);
    for (MoveCard *card : cards.mid(mostMoves))
        card->deleteLater();
}

void RuleList::fillGroups(const KnownSecrets &secrets)
{
    const Outline &outline = m_document.outline();
    QList<QList<MoveCard *>> groups;
    m_sections.clear();
    for (MoveCard *card : std::as_const(m_cards)) {
        if (m_sections.isEmpty() || m_sections.last() != card->passage().item.section) {
            m_sections += card->passage().item.section;
            groups.emplace_back();
        }
        groups.last() += card;
    }
    for (qsizetype i = 0; i < groups.size(); ++i) {
        const bool offersWhole = m_sections[i] > 0 && !groups[i].first()->passage().isSection
            && outline.sections[m_sections[i]].meaning != Concept::Deltas;
        groupAt(i)->setCards(secrets.mask(outline.nameOf(m_sections[i])), groups[i], offersWhole);
    }
    for (qsizetype i = 0; i < m_groups.size(); ++i)
        m_groups[i]->setVisible(i < groups.size());
}

RuleGroup *RuleList::groupAt(qsizetype index)
{
    if (index == m_groups.size()) {
        m_groups += new RuleGroup;
        m_groupColumn->addWidget(m_groups.last());
        connect(m_groups.last(), &RuleGroup::wholeSectionRequested, this, [this, index] {
            // The text may have changed since the click.
            if (const qsizetype section = m_sections.value(index);
                section > 0 && section < m_document.outline().sections.size())
                offer(wholeSection(section));
        });
    }
    return m_groups[index];
}

void RuleList::offer(Passage passage)
{
    m_offered += m_planner.keyOf(passage);
    refresh(m_ages);
    if (const auto card = std::ranges::find(m_cards, passage, &MoveCard::passage); card != m_cards.end()) {
        (*card)->setTicked(true);
        (*card)->setFocus();
    }
    emit changed();
}

void RuleList::forgetTargets()
{
    std::ranges::for_each(m_cards, &MoveCard::forgetTarget);
}

bool RuleList::areAllTicked() const
{
    return std::ranges::all_of(m_cards, &MoveCard::isTicked);
}

QList<Passage> RuleList::listed() const
{
    QList<Passage> passages;
    for (const MoveCard *card : m_cards)
        passages += card->passage();
    return passages;
}

QList<Move> RuleList::moves() const
{
    QList<Move> moves;
    for (const MoveCard *card : m_cards) {
        if (card->isTicked())
            moves += card->wish();
    }
    return moves;
}

void RuleList::showPlan(const MigrationPreview &preview)
{
    qsizetype next = 0;
    for (MoveCard *card : std::as_const(m_cards)) {
        const Outcome *outcome = card->isTicked() ? &preview.plan.outcomes.at(next++) : nullptr;
        card->showOutcome(outcome, preview.targets, preview.canon);
        card->showCopy(preview.copies.value(card->passage()));
    }
}

} // namespace capsule
