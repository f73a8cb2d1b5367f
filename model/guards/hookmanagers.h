#pragma once

#include "model/guards/guards.h"

// Lefthook and the pre-commit framework write git's hooks anew from a file of their own, so the guard is listed there.

namespace capsule {

struct HookManager {
    enum class Kind { Lefthook, PreCommit };

    Kind kind = Kind::Lefthook;
    DiskFile config;

    QString name() const;
    /// Whether a hook's script is one that this manager wrote.
    bool wrote(const QString &script) const;
    /// Whether its configuration has the guard for that git hook.
    bool lists(const QString &hookName) const;
};

/// "pre-commit" and "pre-merge-commit".
const QStringList &guardedGitHooks();
QList<HookManager> hookManagersOf(const QString &workTree);
/// Whether a script or a configuration runs `capsule check`.
bool runsCheck(const QString &text);
/// The check of the staged files, as a command for a shell.
QString stagedCheck(const QString &program, const GuardOptions &options);

/// The configuration with the guard in it. Where that cannot be done safely, the error gives the lines to add.
Result<QString> withGuardListed(const HookManager &manager, const QString &program, const GuardOptions &options);

} // namespace capsule
