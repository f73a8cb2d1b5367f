#pragma once

#include "model/document/migrationplanner.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace capsule {

class Button;
class MoveCard;
class RuleGroup;

/// The rules found in a file, by section. A card keeps its choices while the text around its rule changes.
class RuleList : public QWidget {
    Q_OBJECT

public:
    RuleList(const Document &document, const MigrationPlanner &planner, QWidget *parent = nullptr);

    /// Lists the rules of the present text. Nothing for ages that are not known yet.
    void refresh(const std::optional<Ages> &ages);
    /// Lists and ticks a passage, wherever it stands.
    void offer(Passage passage);
    void forgetTargets();

    bool isEmpty() const { return m_cards.isEmpty(); }
    QList<Passage> listed() const;
    QList<Move> moves() const;
    /// For a plan of moves().
    void showPlan(const MigrationPreview &preview);

signals:
    void changed();

private:
    MoveCard *cardFor(const Suggestion &suggestion, QList<MoveCard *> &spare, const KnownSecrets &secrets);
    void retire(const QList<MoveCard *> &cards);
    void fillGroups(const KnownSecrets &secrets);
    RuleGroup *groupAt(qsizetype index);
    bool areAllTicked() const;

    const Document &m_document;
    const MigrationPlanner &m_planner;
    Button *m_tickAll;
    QVBoxLayout *m_groupColumn;
    QLabel *m_note;
    QList<RuleGroup *> m_groups;
    QList<qsizetype> m_sections; ///< One for each group that is shown.
    QList<MoveCard *> m_cards;
    QList<MoveCard *> m_retired; ///< Hidden. Undoing a migration brings its cards back as they were filled in.
    QStringList m_offered; ///< The keys of passages that the operator sent here.
    std::optional<Ages> m_ages;
};

} // namespace capsule
