#include "model/base/tr.h"
#include "model/git/objects.h"
#include "model/git/repository.h"

#include <QSet>

namespace capsule::git {
namespace {

constexpr qsizetype maxPatchedFiles = 300;
constexpr qsizetype maxLinesOfPatch = 1000;
constexpr qsizetype maxLinesOfCommit = 5000;
constexpr qsizetype maxPatchLineLength = 2000;

Result<QString> textToCompare(const Repository &repository, const QString &blob)
{
    if (blob.isEmpty())
        return QString();
    return repository.blob(blob).and_then([](QByteArray bytes) -> Result<QString> {
        if (bytes.left(8000).contains('\0'))
            return failure(Tr::tr("This is a binary file."));
        return QString::fromUtf8(bytes.replace("\r\n", "\n"));
    });
}

void addLines(FilePatch &patch, const Repository &repository, const FileChange &file, qsizetype room)
{
    if (room == 0) {
        patch.omission = Tr::tr("The commit is too large to show this file's changes.");
        return;
    }
    const Result<QString> before = textToCompare(repository, file.before);
    const Result<QString> after = textToCompare(repository, file.after);
    if (!before || !after) {
        patch.omission = (before ? after : before).error().message;
        return;
    }
    patch.lines = unifiedDiff(*before, *after, 3);
    if (patch.lines.size() > room) {
        patch.omission = Tr::tr("%n more line(s) not shown.", nullptr, patch.lines.size() - room);
        patch.lines.resize(room);
    }
    for (DiffLine &line : patch.lines) {
        if (line.text.size() > maxPatchLineLength)
            line.text = line.text.left(maxPatchLineLength) + u'…';
    }
}

FileRevision::Kind kindOfPatch(const FileChange &file, bool isRenamed)
{
    if (isRenamed)
        return FileRevision::Kind::Renamed;
    if (file.before.isEmpty())
        return FileRevision::Kind::Added;
    return file.after.isEmpty() ? FileRevision::Kind::Deleted : FileRevision::Kind::Modified;
}

/// Joins each deleted file with an added one of the same content. Returns the old paths, by the new.
QHash<QString, QString> joinMoves(QList<FileChange> &files)
{
    QHash<QString, QString> deleted;
    for (const FileChange &file : std::as_const(files)) {
        if (file.after.isEmpty())
            deleted.insert(file.before, file.path);
    }
    QHash<QString, QString> oldPaths;
    for (FileChange &file : files) {
        if (file.before.isEmpty() && deleted.contains(file.after)) {
            oldPaths.insert(file.path, deleted.take(file.after));
            file.before = file.after;
        }
    }
    const QSet<QString> moved(oldPaths.cbegin(), oldPaths.cend());
    files.removeIf([&](const FileChange &file) { return moved.contains(file.path); });
    return oldPaths;
}

} // namespace

Result<CommitDetails> Repository::detailsOf(const QString &commit, const Cancelled &cancelled) const
{
    const auto handle = readCommit(history(), ObjectId::parse(commit).value_or(ObjectId()));
    if (!handle)
        return std::unexpected(handle.error());
    CommitDetails details{describe(handle->get()), QString::fromUtf8(git_commit_message(handle->get())).trimmed()};
    Result<QList<FileChange>> files = filesChanged(details.commit.parents.value(0), commit);
    if (!files)
        return std::unexpected(files.error());

    const QHash<QString, QString> oldPaths = joinMoves(*files);
    qsizetype room = maxLinesOfCommit;
    for (const FileChange &file : files->mid(0, maxPatchedFiles)) {
        if (isCancelled(cancelled))
            return cancellation();
        FilePatch patch{file.path, oldPaths.value(file.path), kindOfPatch(file, oldPaths.contains(file.path))};
        if (file.before != file.after)
            addLines(patch, *this, file, std::min(room, maxLinesOfPatch));
        room -= patch.lines.size();
        details.files += patch;
    }
    details.filesLeftOut = files->size() - details.files.size();
    return details;
}

} // namespace capsule::git
