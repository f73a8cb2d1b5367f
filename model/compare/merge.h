#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// A three-way merge by item. Their text is the frame, since agents rewrite and reorder a file freely;
/// my changes are carried into it.
class Merge {
public:
    enum class Choice { Mine, Theirs, Both };

    /// An item that both sides changed. A side that removed it is empty.
    struct Conflict {
        QString section;
        QString mine;
        QString theirs;
        QString filler; ///< The "None." that they left in its place.
    };

    /// Whole lines of the result, or the place of a conflict.
    struct Piece {
        QString text;
        std::optional<qsizetype> conflict;
    };

    Merge(const QString &base, const QString &mine, const QString &theirs, const Reading &reading);

    const QList<Conflict> &conflicts() const { return m_conflicts; }
    /// With one choice for each conflict.
    QString text(const QList<Choice> &choices = {}) const;

private:
    QList<Piece> m_pieces;
    QList<Conflict> m_conflicts;
    bool m_endsInNewline = true;
};

} // namespace capsule
