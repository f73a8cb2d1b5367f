#pragma once

#include "model/secrets/masked.h"
#include "widgets/controls/frame.h"

class QCheckBox;
class QVBoxLayout;

namespace capsule {

class Button;
class Label;
class MoveCard;

/// The rules of one section, under a box that ticks them all.
class RuleGroup : public Frame {
    Q_OBJECT

public:
    explicit RuleGroup(QWidget *parent = nullptr);

    /// The cards that it held before stay its children until another group takes them.
    void setCards(const MaskedText &title, const QList<MoveCard *> &cards, bool offersWholeSection);

signals:
    void wholeSectionRequested();

private:
    QList<MoveCard *> rules() const;

    QWidget *m_head;
    QCheckBox *m_tickAll;
    Label *m_title;
    Button *m_whole;
    QVBoxLayout *m_column;
    QList<MoveCard *> m_cards;
};

} // namespace capsule
