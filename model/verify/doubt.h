#pragma once

#include "model/claims/statement.h"
#include "model/git/values.h"

namespace capsule {

/// What git shows against a statement. Its texts are the repository's, so mask them before they are shown.
struct Evidence {
    git::Commit commit; ///< Has no id where the change is not committed, or lies among the commits left unread.
    QString path;
    qsizetype line = 0; ///< From 1; 0 for none.
    QString lineText;
    bool isLineRemoved = false; ///< The line is from the file as it was then, not as it is now.
    QString messageLine; ///< The line of the commit's message that describes the statement.
    QStringList sharedWords; ///< As that line spells them.
};

/// One reason to think that a statement is no longer true.
struct Doubt {
    /// One for each rule.
    enum class Kind {
        ProbablyDone,
        PathMissing,
        NameGone,
        CommandMissing,
        LineMoved,
        VersionStale,
        StatusStale,
        PathUnknown,
    };

    enum class Reason {
        Appeared,
        AlreadyThere,
        RemovedAsPlanned,
        CommitDescribesIt,
        CommitNamesTask,
        PathDeleted,
        PathRenamed,
        PathNeverSeen,
        NameGone,
        CommandGone,
        CommandNeverSeen,
        LineMoved,
        LineRewritten,
        VersionDiffers,
        Committed,
        Pushed,
        Merged,
        NewerCommit,
    };

    Reason reason = Reason::Appeared;
    bool isHint = false;
    /// An index into the statement's claims, or -1 for all of it. Unlike an offset, it outlasts edits.
    qsizetype claim = -1;
    QString subject;
    QString replacement; ///< For the claim's range. Empty where no fix is mechanical.
    Evidence evidence;

    Kind kind() const;
    Range rangeIn(const Statement &statement) const;
    /// "Probably done". Both are translated when called, so Tr::InEnglish applies.
    QString title() const;
    /// What was found, in one sentence.
    QString summary() const;
    /// A sentence or two that name the evidence.
    QString message() const;
};

} // namespace capsule
