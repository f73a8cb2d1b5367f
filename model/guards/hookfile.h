#pragma once

#include "model/guards/guards.h"

namespace capsule {

/// One of git's hooks, where the guard goes.
struct HookFile {
    QString path;
    QString gitFolder; ///< The one that all work trees of the repository share.
    QString runner; ///< What git runs. With Husky that is another file, which runs this one.
    bool isShared = false; ///< It is outside the repository, so others may run it too.
    bool isRunByHusky = false; ///< Husky runs it with sh, whatever its mode and first line.
    DiskFile disk; ///< Empty for a file that is no text.

    QString name() const { return path.section(u'/', -1); }
    // The comments around the guard's block.
    QString opening() const;
    QString closing() const;
    std::optional<Range> block() const;
    /// The same hook in another file.
    HookFile at(const QString &otherPath) const;
};

/// One for each of guardedGitHooks(), as git is set up now.
Result<QList<HookFile>> hookFilesOf(const QString &workTree);

} // namespace capsule
