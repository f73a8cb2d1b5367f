#pragma once

#include "model/base/range.h"

#include <QList>
#include <QSet>
#include <QString>

namespace capsule {

struct ChangedLine {
    enum class Cause { Uncommitted, Outside };

    Range range;
    Cause cause = Cause::Uncommitted;

    friend bool operator==(const ChangedLine &, const ChangedLine &) = default;
};

/// The lines with words that a change put in, or reworded.
QSet<QString> linesWrittenBetween(const QString &before, const QString &after);

/// In order, the lines of a text that differ from its last commit, if it has one, or that another program wrote.
QList<ChangedLine> changedLinesOf(const QString &text, const std::optional<QString> &committed,
                                  const QSet<QString> &writtenOutside);

} // namespace capsule
