#pragma once

#include "model/secrets/knownsecrets.h"
#include "model/storage/files.h"

#include <QStringList>

// The guards of a project: hooks in its agents' settings, and git hooks for commits and merges.

namespace capsule {

struct GuardOptions {
    bool asksAtStop = false;
    bool stopsForAllErrors = false;
    bool isLocal = false; ///< Uses settings that are not shared.
    bool givesFeedback = false;
    QStringList agents{QStringLiteral("claude")};

    friend bool operator==(const GuardOptions &, const GuardOptions &) = default;
};

/// The change to one file.
struct GuardChange {
    QString path;
    QString before; ///< Empty where there is no file.
    QString after;
    DiskContent expected; ///< What the file held when the change was planned.
    std::optional<FileText> file; ///< What to write. Nothing to delete the file.
    bool isProgram = false;
    QString movesAsideTo; ///< Where what is at `path` goes first.
    QString movesBackFrom; ///< What takes the place of the deleted file.
    std::optional<QString> memo; ///< What the removal will need to know.

    Masked<TextDiff> preview() const { return KnownSecrets().maskedDiff(before, after); }
};

struct GuardPlan {
    QList<GuardChange> changes; ///< None if there is nothing to do.
    QStringList notes;
    bool lacksGitHook = false; ///< There is a repository, but its hook has to be added by hand. The notes say how.
};

/// The options that the guards were set up with. Nothing if there is no guard.
std::optional<GuardOptions> installedGuards(const QString &folder);
/// The ids of the agents that have guards. It does not ask git.
QStringList guardedAgentsOf(const QString &folder);

// These only read. `folder` may be anywhere in the project.
enum class OtherAgents { Keep, Remove };
Result<GuardPlan> planGuards(const QString &folder, const GuardOptions &options,
                             OtherAgents others = OtherAgents::Keep);
/// With `agents`, only their hooks go.
Result<GuardPlan> planGuardRemoval(const QString &folder, const QStringList &agents = {});

/// Writes nothing if a file has changed since the plan was made.
Result<> applyGuards(const GuardPlan &plan);

} // namespace capsule
