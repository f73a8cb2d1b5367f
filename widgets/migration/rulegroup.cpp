#include "widgets/migration/rulegroup.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"
#include "widgets/migration/movecard.h"

#include <QCheckBox>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

RuleGroup::RuleGroup(QWidget *parent)
    : Frame(Look::Card, parent)
    , m_head(new QWidget)
    , m_tickAll(new QCheckBox)
    , m_title(wrappedLabel())
    , m_whole(new Button(
          Tr::tr("Whole section"), [this] { emit wholeSectionRequested(); }, Button::Look::Link))
    , m_column(makeColumn(nullptr, {}, 4))
{
    m_tickAll->setObjectName(u"tickSection"_s);
    QFont bold = m_title->font();
    bold.setWeight(QFont::DemiBold);
    m_title->setFont(bold);
    m_whole->setToolTip(Tr::tr("Move the section as it is written, under its own heading"));
    QHBoxLayout *head = makeRow(m_head, {}, 8);
    head->addWidget(m_tickAll);
    head->addWidget(m_title, 1);
    head->addWidget(m_whole);
    QVBoxLayout *column = makeColumn(this, {14, 10, 14, 10}, 6);
    column->addWidget(m_head);
    column->addLayout(m_column);

    connect(m_tickAll, &QCheckBox::clicked, this, [this](bool isTicked) {
        for (MoveCard *card : rules())
            card->setTicked(isTicked);
    });
}

QList<MoveCard *> RuleGroup::rules() const
{
    QList<MoveCard *> rules = m_cards;
    rules.removeIf([](const MoveCard *card) { return card->passage().isSection || card->isHidden(); });
    return rules;
}

void RuleGroup::setCards(const MaskedText &title, const QList<MoveCard *> &cards, bool offersWholeSection)
{
    m_cards = cards;
    for (int i = 0; i < cards.size(); ++i) {
        if (m_column->indexOf(cards[i]) != i)
            m_column->insertWidget(i, cards[i]);
        cards[i]->show();
    }
    m_title->setText(title);
    m_tickAll->setAccessibleName(Tr::tr("Migrate all rules of “%1”").arg(*title));
    m_tickAll->setChecked(std::ranges::all_of(rules(), &MoveCard::isTicked));
    m_whole->setVisible(offersWholeSection);
    // A section's own card names it already.
    m_head->setVisible(!rules().isEmpty());
    setMarked(std::ranges::any_of(cards, &MoveCard::isTicked));
}

} // namespace capsule
