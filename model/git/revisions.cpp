#include "model/base/tr.h"
#include "model/git/objects.h"
#include "model/git/repository.h"

namespace capsule::git {
namespace {

constexpr QByteArrayView hexDigits = "0123456789abcdef";

QStringList commitsStartingWith(git_repository *repository, const QByteArray &prefix)
{
    git_oid start{};
    if (git_oid_fromstrn(&start, prefix.constData(), prefix.size()) != 0)
        return {};
    git_commit *handle = nullptr;
    const int status = git_commit_lookup_prefix(&handle, repository, &start, prefix.size());
    const Owned<git_commit> commit(handle);
    if (status == 0)
        return {ObjectId{*git_commit_id(handle)}.toString()};

    // A file or a tree that starts the same way does not make a commit's hash ambiguous.
    QStringList commits;
    if (status == GIT_EAMBIGUOUS) {
        for (const char digit : hexDigits)
            commits += commitsStartingWith(repository, prefix + digit);
    }
    return commits;
}

} // namespace

Head Repository::head() const
{
    Head head;
    const auto reference = acquire(git_reference_lookup, m_handle.get(), "HEAD");
    if (const char *target = reference ? git_reference_symbolic_target(reference.get()) : nullptr)
        head.branch = QString::fromUtf8(target).section(u'/', 2);
    const ObjectId id = headId(m_handle.get()).value_or(ObjectId());
    head.id = id.toString();
    if (const auto commit = acquire(git_commit_lookup, m_handle.get(), &id.raw)) {
        const Commit described = describe(commit.get());
        head.subject = described.subject;
        head.date = described.date;
    }
    return head;
}

std::optional<QString> Repository::commitByHash(const QString &hash) const
{
    if (hash.size() < GIT_OID_MINPREFIXLEN || hash.size() > GIT_OID_SHA1_HEXSIZE)
        return std::nullopt;
    const QStringList commits = commitsStartingWith(m_handle.get(), hash.toLatin1());
    return commits.size() == 1 ? std::optional(commits.first()) : std::nullopt;
}

std::optional<QString> Repository::commitByTag(const QString &tag) const
{
    const QByteArray name = "refs/tags/" + tag.toUtf8();
    const auto reference = acquire(git_reference_lookup, m_handle.get(), name.constData());
    const auto commit = reference ? acquire(git_reference_peel, reference.get(), GIT_OBJECT_COMMIT) : nullptr;
    return commit ? std::optional(ObjectId{*git_object_id(commit.get())}.toString()) : std::nullopt;
}

Result<Commit> Repository::commitByRevision(const QString &revision) const
{
    const auto object = acquire(git_revparse_single, m_handle.get(), revision.toUtf8().constData());
    const auto peeled = object ? acquire(git_object_peel, object.get(), GIT_OBJECT_COMMIT) : nullptr;
    if (!peeled && isShallow())
        return failure(Tr::tr("\"%1\" names no commit in this shallow clone.").arg(revision));
    if (!peeled)
        return failure(Tr::tr("\"%1\" names no commit in this repository.").arg(revision));
    return readCommit(history(), {*git_object_id(peeled.get())}).transform([](const Owned<git_commit> &commit) {
        return describe(commit.get());
    });
}

QStringList Repository::branchesAndTags() const
{
    QStringList names;
    const auto collect = [](const char *name, void *list) {
        static_cast<QStringList *>(list)->append(QString::fromUtf8(name));
        return 0;
    };
    git_reference_foreach_name(m_handle.get(), collect, &names);
    names.removeIf([](const QString &name) {
        const QString kind = name.section(u'/', 1, 1);
        return (kind != u"heads" && kind != u"remotes" && kind != u"tags") || name.endsWith(u"/HEAD");
    });
    names.sort();
    return names;
}

bool Repository::hasBranch(const QString &name) const
{
    const auto exists = [&](const QString &fullName) {
        return acquire(git_reference_lookup, m_handle.get(), fullName.toUtf8().constData()) != nullptr;
    };
    if (exists("refs/heads/" + name) || exists("refs/remotes/" + name))
        return true;
    // The branch of a repository with no commits has no reference yet.
    if (!name.isEmpty() && name == head().branch)
        return true;

    const auto branches = acquire(git_branch_iterator_new, m_handle.get(), GIT_BRANCH_REMOTE);
    git_reference *handle = nullptr;
    git_branch_t type = GIT_BRANCH_REMOTE;
    while (branches && git_branch_next(&handle, &type, branches.get()) == 0) {
        const Owned<git_reference> branch(handle);
        if (QString::fromUtf8(git_reference_name(branch.get())).section(u'/', 3) == name)
            return true;
    }
    return false;
}

} // namespace capsule::git
