#include "model/git/repository.h"

#include "model/base/libgit.h"
#include "model/base/tr.h"
#include "model/git/program.h"
#include "model/git/treereader.h"
#include "model/text/filetext.h"

#include <QDir>
#include <QFileInfo>

namespace capsule::git {
namespace {

QString whyNotOpened(int status, const QString &workTree)
{
    const QString cause = libgitMessage();
    if (status == GIT_EOWNER)
        return Tr::tr("The repository belongs to another user, and git's safe.directory setting does not list it.");
    if (workTree.isEmpty() || !QFileInfo::exists(workTree + "/.git"))
        return Tr::tr("This folder is not in a git repository.");
    // libgit2 has no error codes for these two.
    if (cause.contains("'sha256'"))
        return Tr::tr("The repository uses SHA-256 hashes, which Capsule Editor cannot read.");
    if (cause.contains("extensions.refstorage"))
        return Tr::tr("The repository keeps its branches in the reftable format, which Capsule Editor cannot read.");
    return Tr::tr("The repository is damaged or in an unknown format: %1.").arg(cause);
}

} // namespace

struct Repository::Lookups {
    TreeReader trees;
    QString commit;
    ObjectId root;
};

void Repository::Deleter::operator()(git_repository *handle) const
{
    git_repository_free(handle);
}

Repository::Repository(git_repository *handle)
    : m_handle(handle)
    , m_lookups(std::make_shared<Lookups>(Lookups{TreeReader(handle)}))
{
}

Result<Repository> Repository::open(const QString &workTree)
{
    startLibgit();
    git_repository *handle = nullptr;
    const QByteArray folder = workTree.toUtf8();
    int status = folder.isEmpty() ? GIT_ENOTFOUND : openHandle(&handle, folder.constData(), 0, Owner::MustBeTrusted);
    // libgit2 knows only some of the ways to set safe.directory, so git has the last word.
    if (status == GIT_EOWNER && outputOf({workTree, {"rev-parse", "--git-dir"}}))
        status = openHandle(&handle, folder.constData(), 0, Owner::IsTrusted);
    if (status != 0)
        return failure(whyNotOpened(status, workTree));
    Repository repository(handle);
    if (git_repository_is_bare(handle))
        return failure(Tr::tr("The repository is bare, so it has no work tree."));
    // A repository with no commit yet has a HEAD too, which names a branch that is still to come.
    if (git_repository_head_unborn(handle) < 0)
        return failure(whyNotOpened(GIT_ERROR, workTree));
    if (git_repository_is_worktree(handle) && repository.isShallow())
        repository.m_mainWorkTree.reset(openHistory(git_repository_commondir(handle)).release());
    return repository;
}

QString Repository::workTree() const
{
    return QDir::cleanPath(QString::fromUtf8(git_repository_workdir(m_handle.get())));
}

bool Repository::isShallow() const
{
    // libgit2's own answer misses the linked worktrees of a shallow clone.
    return QFileInfo(QString::fromUtf8(git_repository_commondir(m_handle.get())) + "shallow").size() > 0;
}

Result<QByteArray> Repository::blob(const QString &id) const
{
    const auto parsed = ObjectId::parse(id);
    if (!parsed)
        return failure(Tr::tr("\"%1\" is not the id of a git object.").arg(id));
    return readBlob(m_handle.get(), *parsed);
}

Result<QString> Repository::text(const QString &id) const
{
    return blob(id).and_then(FileText::fromBytes).transform([](const FileText &file) { return file.text(); });
}

std::optional<QString> Repository::entryAt(const QString &commit, const QString &path) const
{
    if (commit.isEmpty())
        return std::nullopt;
    if (commit != m_lookups->commit) {
        const Result<ObjectId> root = rootTreeOf(m_handle.get(), ObjectId::parse(commit).value_or(ObjectId()));
        if (!root)
            return std::nullopt;
        m_lookups->commit = commit;
        m_lookups->root = *root;
    }
    const TreeEntry entry = m_lookups->trees.entryAt(m_lookups->root, path.toUtf8()).value_or(TreeEntry());
    return entry.exists() ? std::optional(entry.id.toString()) : std::nullopt;
}

} // namespace capsule::git
