#include "model/git/similarity.h"

#include <QHash>

namespace capsule::git {
namespace {

constexpr double renameThreshold = 0.5;
constexpr qsizetype maxChunkSize = 64;

/// How many bytes each distinct line makes up, by the line's hash. Long lines count in pieces.
using ChunkSizes = QHash<size_t, qsizetype>;

ChunkSizes chunkSizesOf(QByteArray content)
{
    content.replace("\r\n", "\n");
    ChunkSizes sizes;
    for (QByteArrayView rest = content; !rest.isEmpty();) {
        QByteArrayView chunk = rest.first(std::min(rest.size(), maxChunkSize));
        if (const qsizetype newline = chunk.indexOf('\n'); newline >= 0)
            chunk.truncate(newline + 1);
        sizes[qHash(chunk)] += chunk.size();
        rest = rest.sliced(chunk.size());
    }
    return sizes;
}

qsizetype sharedBytes(const ChunkSizes &left, const ChunkSizes &right)
{
    qsizetype shared = 0;
    for (const auto [chunk, size] : left.asKeyValueRange())
        shared += std::min(size, right.value(chunk));
    return shared;
}

bool haveSameFileName(const QByteArray &left, const QByteArray &right)
{
    return left.sliced(left.lastIndexOf('/') + 1) == right.sliced(right.lastIndexOf('/') + 1);
}

} // namespace

std::optional<FileAtPath> sameFileAmong(git_repository *repository, const FileAtPath &file, const Files &candidates,
                                        const Cancelled &cancelled)
{
    std::optional<FileAtPath> identical;
    for (const FileAtPath &candidate : candidates) {
        if (candidate.blob == file.blob && (!identical || haveSameFileName(candidate.path, file.path)))
            identical = candidate;
    }
    if (identical || candidates.empty())
        return identical;
    const Result<QByteArray> content = readBlob(repository, file.blob);
    return content ? mostSimilarTo(repository, file.path, *content, candidates, cancelled) : std::nullopt;
}

std::optional<FileAtPath> mostSimilarTo(git_repository *repository, const QByteArray &path, const QByteArray &content,
                                        const Files &candidates, const Cancelled &cancelled)
{
    if (content.isEmpty())
        return std::nullopt;
    const ChunkSizes chunks = chunkSizesOf(content);
    std::optional<FileAtPath> best;
    double bestScore = renameThreshold;
    for (const FileAtPath &candidate : candidates) {
        if (isCancelled(cancelled))
            return std::nullopt;
        // The sizes alone rule most candidates out, and cost no unpacking.
        const qint64 size = blobSize(repository, candidate.blob).value_or(0);
        const auto larger = double(std::max<qint64>(size, content.size()));
        if (double(std::min<qint64>(size, content.size())) / larger < bestScore)
            continue;
        const ChunkSizes other = chunkSizesOf(readBlob(repository, candidate.blob).value_or(QByteArray()));
        const double score = double(sharedBytes(chunks, other)) / larger;
        if (score > bestScore || (score == bestScore && (!best || haveSameFileName(candidate.path, path)))) {
            best = candidate;
            bestScore = score;
        }
    }
    return best;
}

} // namespace capsule::git
