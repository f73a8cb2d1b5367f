#pragma once

#include "model/secrets/masked.h"
#include "model/verdict/verdict.h"

namespace capsule {

/// One capsule on the board.
struct BoardRow {
    QString path;
    QString project;
    QString name; ///< From the root of the project.
    bool isLinkedWorkTree = false;

    QString problem; ///< Why the file cannot be read.
    std::optional<Verdict> verdict; ///< Nothing until git has answered.
    MaskedText branch;
    MaskedText nextAction;
    int errors = 0;
    int warnings = 0;
    QDateTime changed;
    QStringList watched; ///< What the row depends on.

    bool isPending() const { return !verdict && problem.isEmpty(); }
};

/// The names alone. Quick.
BoardRow pendingRow(const QString &path);
/// Reads the file and asks git.
BoardRow verifiedRow(const QString &path, const git::Cancelled &cancelled = {});

/// Whether `row` needs the operator sooner than `other`.
bool isWorse(const BoardRow &row, const BoardRow &other);

} // namespace capsule
