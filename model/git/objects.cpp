#include "model/git/objects.h"

#include "model/base/tr.h"
#include "model/storage/files.h"

#include <QDir>
#include <QStringDecoder>
#include <QTimeZone>

#include <mutex>

namespace capsule::git {
namespace {

/// Git marks each pack that came from a remote which promises the rest.
bool isPartialClone(git_repository *repository)
{
    const QDir packs(QString::fromUtf8(git_repository_commondir(repository)) + "objects/pack");
    return !packs.entryList({"*.promisor"}, QDir::Files).isEmpty();
}

QString decodedFrom(const char *encoding, const char *text)
{
    QStringDecoder decoder(encoding ? encoding : "UTF-8");
    return decoder.isValid() ? QString(decoder(QByteArrayView(text))) : QString::fromUtf8(text);
}

} // namespace

QString libgitMessage()
{
    QString message = QString::fromUtf8(git_error_last()->message).trimmed();
    if (message.endsWith(u'.'))
        message.chop(1);
    return message;
}

std::unexpected<Error> unreadableObject(git_repository *repository, const ObjectId &id)
{
    const QString cause = libgitMessage();
    const QString name = shortId(id.toString());
    const auto database = acquire(git_repository_odb, repository);
    if (!database || git_odb_exists(database.get(), &id.raw))
        return failure(Tr::tr("Git object %1 cannot be read: %2.").arg(name, cause));
    if (isPartialClone(repository))
        return failure(Tr::tr("This partial clone has not downloaded git object %1.").arg(name));
    return failure(Tr::tr("Git object %1 is missing from the repository.").arg(name));
}

std::unexpected<Error> cancellation()
{
    return failure(Tr::tr("Reading the history was cancelled."));
}

int openHandle(git_repository **handle, const char *folder, unsigned flags, Owner owner)
{
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, int(owner == Owner::MustBeTrusted));
    return git_repository_open_ext(handle, folder, flags | GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
}

Owned<git_repository> openHistory(const char *commonFolder)
{
    return acquire(openHandle, commonFolder, GIT_REPOSITORY_OPEN_BARE, Owner::IsTrusted);
}

Result<ObjectId> headId(git_repository *repository)
{
    ObjectId id;
    const int status = git_reference_name_to_id(&id.raw, repository, "HEAD");
    if (status != 0 && status != GIT_ENOTFOUND)
        return failure(Tr::tr("The repository's HEAD cannot be read: %1.").arg(libgitMessage()));
    return id;
}

Result<Owned<git_commit>> readCommit(git_repository *repository, const ObjectId &id)
{
    if (auto commit = acquire(git_commit_lookup, repository, &id.raw))
        return commit;
    return unreadableObject(repository, id);
}

Result<ObjectId> rootTreeOf(git_repository *repository, const ObjectId &commit)
{
    return readCommit(repository, commit).transform([](const Owned<git_commit> &handle) {
        return ObjectId{*git_commit_tree_id(handle.get())};
    });
}

Commit describe(git_commit *commit)
{
    const char *encoding = git_commit_message_encoding(commit);
    const git_signature *author = git_commit_author(commit);
    const QTimeZone zone = QTimeZone::fromSecondsAheadOfUtc(author->when.offset * 60);
    Commit described{
        .id = ObjectId{*git_commit_id(commit)}.toString(),
        .subject = decodedFrom(encoding, git_commit_summary(commit)),
        .author = decodedFrom(encoding, author->name),
        .date = QDateTime::fromSecsSinceEpoch(author->when.time, zone.isValid() ? zone : QTimeZone(QTimeZone::UTC)),
    };
    for (unsigned parent = 0; parent < git_commit_parentcount(commit); ++parent)
        described.parents.append(ObjectId{*git_commit_parent_id(commit, parent)}.toString());
    return described;
}

Result<qint64> blobSize(git_repository *repository, const ObjectId &id)
{
    const auto database = acquire(git_repository_odb, repository);
    size_t size = 0;
    git_object_t type = GIT_OBJECT_INVALID;
    if (!database || git_odb_read_header(&size, &type, database.get(), &id.raw) != 0)
        return unreadableObject(repository, id);
    if (type != GIT_OBJECT_BLOB)
        return failure(Tr::tr("Git object %1 is not a file.").arg(shortId(id.toString())));
    return qint64(size);
}

Result<QByteArray> readBlob(git_repository *repository, const ObjectId &id)
{
    const Result<qint64> size = blobSize(repository, id);
    if (!size)
        return std::unexpected(size.error());
    if (*size > maxFileSize)
        return failure(Tr::tr("This version of the file is larger than 8 MiB."));
    const auto blob = acquire(git_blob_lookup, repository, &id.raw);
    if (!blob)
        return unreadableObject(repository, id);
    return QByteArray(static_cast<const char *>(git_blob_rawcontent(blob.get())),
                      qsizetype(git_blob_rawsize(blob.get())));
}

} // namespace capsule::git
