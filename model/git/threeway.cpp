#include "model/git/threeway.h"

#include <QScopeGuard>

namespace capsule::git {
namespace {

bool mergesByLines(git_repository *repository, const std::array<TreeEntry, 3> &sides, const TreeEntry &result)
{
    std::array<QByteArray, 3> contents;
    std::array<git_merge_file_input, 3> inputs{};
    for (size_t side = 0; side < sides.size(); ++side) {
        const Result<QByteArray> content = readBlob(repository, sides.at(side).id);
        if (!content)
            return false;
        contents.at(side) = *content;
        git_merge_file_input_init(&inputs.at(side), GIT_MERGE_FILE_INPUT_VERSION);
        inputs.at(side).ptr = contents.at(side).constData();
        inputs.at(side).size = size_t(content->size());
    }
    git_merge_file_result merged{};
    const auto release = qScopeGuard([&] { git_merge_file_result_free(&merged); });
    const auto &[base, ours, theirs] = inputs;
    ObjectId id;
    return git_merge_file(&merged, &base, &ours, &theirs, nullptr) == 0 && merged.automergeable
        && git_odb_hash(&id.raw, merged.ptr, merged.len, GIT_OBJECT_BLOB) == 0 && id == result.id;
}

} // namespace

ObjectId forkPointOf(git_repository *repository, const ObjectId &one, const ObjectId &other)
{
    ObjectId base;
    return git_merge_base(&base.raw, repository, &one.raw, &other.raw) == 0 ? base : ObjectId();
}

bool isPlainMerge(git_repository *repository, TreeReader &trees, const MergeTrees &merge, const QByteArray &path)
{
    const auto fileIn = [&](const ObjectId &root) {
        const TreeEntry entry = trees.entryAt(root, path).value_or(TreeEntry());
        return entry.isFolder() ? TreeEntry() : entry;
    };
    const TreeEntry base = fileIn(merge.base);
    const TreeEntry ours = fileIn(merge.ours);
    const TreeEntry theirs = fileIn(merge.theirs);
    const TreeEntry result = fileIn(merge.result);
    if (ours == theirs || theirs == base)
        return result == ours;
    if (ours == base)
        return result == theirs;
    return base.isFile() && ours.isFile() && theirs.isFile() && mergesByLines(repository, {base, ours, theirs}, result);
}

} // namespace capsule::git
