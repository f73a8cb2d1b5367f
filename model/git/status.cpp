#include "model/base/tr.h"
#include "model/git/objects.h"
#include "model/git/program.h"
#include "model/git/repository.h"

#include <QDir>

#include <git2/sys/repository.h>

namespace capsule::git {
namespace {

bool isIgnored(git_repository *repository, const QByteArray &path)
{
    int ignored = 0;
    return git_ignore_path_is_ignored(&ignored, repository, path.constData()) == 0 && ignored;
}

/// Tries the bytes as they are, and as git would store them: it leaves a file that was committed with CRLF alone.
bool holdsBlob(git_repository *repository, const QByteArray &path, const QString &blob)
{
    if (!QFileInfo(QString::fromUtf8(git_repository_workdir(repository) + path)).isFile())
        return false;
    const auto hashesToBlob = [&](const char *filterAs) {
        ObjectId id;
        return git_repository_hashfile(&id.raw, repository, path.constData(), GIT_OBJECT_BLOB, filterAs) == 0
            && id.toString() == blob;
    };
    return hashesToBlob("") || hashesToBlob(path.constData());
}

/// libgit2 looks for attributes in the index, and converts no line endings if it cannot read that.
Owned<git_repository> withEmptyIndex(git_repository *repository)
{
    auto other = acquire(openHandle, git_repository_workdir(repository), 0U, Owner::IsTrusted);
    if (const auto index = acquire(git_index_new); index && other)
        git_repository_set_index(other.get(), index.get());
    return other;
}

/// libgit2 takes a file that a sparse checkout leaves out for a deleted one.
bool isLeftOutOfCheckout(git_index *index, const char *path, unsigned status)
{
    const git_index_entry *entry = status == GIT_STATUS_WT_DELETED ? git_index_get_bypath(index, path, 0) : nullptr;
    return entry && (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE);
}

/// Git does not look at a file that is marked skip-worktree or assume-unchanged, though it may have been rewritten.
bool isOverlooked(git_index *index, const char *path)
{
    const git_index_entry *entry = git_index_get_bypath(index, path, 0);
    return entry && ((entry->flags & GIT_INDEX_ENTRY_VALID) || (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE));
}

} // namespace

FileState Repository::stateOf(const QString &path) const
{
    git_repository *repository = m_handle.get();
    const QByteArray name = path.toUtf8();
    const auto index = acquire(git_repository_index, repository);
    unsigned status = 0;
    const bool needsHashing = !index || (isOverlooked(index.get(), name.constData()) && QDir(workTree()).exists(path));
    if (!needsHashing && git_status_file(&status, repository, name.constData()) == 0) {
        if (status == GIT_STATUS_CURRENT || isLeftOutOfCheckout(index.get(), name.constData(), status))
            return FileState::Clean;
        if (status & GIT_STATUS_IGNORED)
            return FileState::Ignored;
        if (status & GIT_STATUS_WT_NEW)
            return FileState::Untracked;
        // libgit2 trusts a changed size, though only the line endings may differ.
        if (status != GIT_STATUS_WT_MODIFIED)
            return FileState::Modified;
    }
    const auto standIn = index ? nullptr : withEmptyIndex(repository);
    if (standIn)
        repository = standIn.get();
    if (const auto committed = entryAt(head().id, path))
        return holdsBlob(repository, name, *committed) ? FileState::Clean : FileState::Modified;
    return isIgnored(repository, name) ? FileState::Ignored : FileState::Untracked;
}

bool Repository::ignores(const QString &path) const
{
    return isIgnored(m_handle.get(), path.toUtf8());
}

QString Repository::unfinishedOperation() const
{
    switch (git_repository_state(m_handle.get())) {
    case GIT_REPOSITORY_STATE_MERGE:
        return "merge";
    case GIT_REPOSITORY_STATE_REVERT:
    case GIT_REPOSITORY_STATE_REVERT_SEQUENCE:
        return "revert";
    case GIT_REPOSITORY_STATE_CHERRYPICK:
    case GIT_REPOSITORY_STATE_CHERRYPICK_SEQUENCE:
        return "cherry-pick";
    case GIT_REPOSITORY_STATE_BISECT:
        return "bisect";
    case GIT_REPOSITORY_STATE_REBASE:
    case GIT_REPOSITORY_STATE_REBASE_INTERACTIVE:
    case GIT_REPOSITORY_STATE_REBASE_MERGE:
        return "rebase";
    case GIT_REPOSITORY_STATE_APPLY_MAILBOX:
    case GIT_REPOSITORY_STATE_APPLY_MAILBOX_OR_REBASE:
        return "am";
    default:
        return {};
    }
}

Result<QStringList> Repository::changedPaths() const
{
    const auto index = acquire(git_repository_index, m_handle.get());
    if (!index)
        return failure(Tr::tr("Git's index cannot be read; it may be sparse or split: %1.").arg(libgitMessage()));

    git_status_options options{};
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    options.flags = GIT_STATUS_OPT_INCLUDE_UNTRACKED | GIT_STATUS_OPT_RECURSE_UNTRACKED_DIRS;
    const auto list = acquire(git_status_list_new, m_handle.get(), &options);
    if (!list)
        return failure(Tr::tr("The state of the work tree cannot be read: %1.").arg(libgitMessage()));

    QStringList paths;
    for (size_t number = 0; number < git_status_list_entrycount(list.get()); ++number) {
        const git_status_entry *entry = git_status_byindex(list.get(), number);
        const char *path = (entry->index_to_workdir ? entry->index_to_workdir : entry->head_to_index)->new_file.path;
        if (!isLeftOutOfCheckout(index.get(), path, entry->status))
            paths.append(QString::fromUtf8(path));
    }
    return paths;
}

Result<QStringList> Repository::leftOutPaths() const
{
    QStringList paths;
    if (const auto index = acquire(git_repository_index, m_handle.get())) {
        for (size_t number = 0; number < git_index_entrycount(index.get()); ++number) {
            const git_index_entry *entry = git_index_get_byindex(index.get(), number);
            if (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE)
                paths += QString::fromUtf8(entry->path);
        }
    } else {
        // A file system monitor is a program that the repository names, and reading must start none.
        const Result<QByteArray> listed =
            outputOf({workTree(), {"-c", "core.fsmonitor=", "ls-files", "-t", "--sparse", "-z"}});
        if (!listed)
            return std::unexpected(listed.error());
        for (const QByteArray &entry : listed->split('\0')) {
            if (entry.startsWith("S "))
                paths += QString::fromUtf8(entry.sliced(2));
        }
    }
    paths.sort();
    return paths;
}

} // namespace capsule::git
