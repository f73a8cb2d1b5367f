#pragma once

#include "model/guards/guardstatus.h"
#include "model/history/comparison.h"
#include "model/verdict/verdict.h"

namespace capsule {

/// One capsule on the board, or a repository that has none.
struct BoardRow {
    /// A text that the board's search looks in.
    struct Text {
        QString name;
        MaskedText text;
    };

    QString path; ///< The repository's own, if it has no capsule.
    bool hasCapsule = true;
    QString project;
    QString name; ///< From the root of the project.
    bool isLinkedWorkTree = false;
    qsizetype filesInSeries = 1;

    QString problem; ///< Why the file cannot be read.
    std::optional<Verdict> verdict; ///< Nothing until git has answered.
    MaskedText branch;
    MaskedText nextAction;
    int errors = 0;
    int warnings = 0;
    bool holdsSecret = false;
    QDateTime changed; ///< When it was written or, with no capsule, when the last one was deleted.
    bool isRecoverable = false;
    std::optional<ChangeCount> sinceLastLook; ///< Nothing if the operator has never looked.
    std::optional<int> canonProblems; ///< Nothing if there is no canon.
    QString worstCanonFile;
    QList<GuardStatus> guards;
    QList<Text> texts; ///< The capsule, then the canon.
    QStringList watched; ///< What the row depends on.

    bool isPending() const { return !verdict && problem.isEmpty(); }
};

/// The names alone. Quick.
BoardRow pendingRow(const QString &path);
/// Reads the file and asks git.
BoardRow verifiedRow(const QString &path, const git::Cancelled &cancelled = {});

/// "CLAUDE.md:12", and below it the first line that has the most of the words. Empty if no text has any.
QString bestLineFor(const BoardRow &row, const QStringList &words);

/// Whether `row` needs the operator sooner than `other`.
bool isWorse(const BoardRow &row, const BoardRow &other);

} // namespace capsule
