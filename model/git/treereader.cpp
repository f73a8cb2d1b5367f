#include "model/git/treereader.h"

#include "model/base/tr.h"

namespace capsule::git {
namespace {

/// No file system takes a longer path, and the limit keeps the recursion within a thread's stack.
constexpr qsizetype maxFolderDepth = 512;

TreeEntry entryValue(const git_tree_entry *entry)
{
    return entry ? TreeEntry{{*git_tree_entry_id(entry)}, git_tree_entry_filemode(entry)} : TreeEntry();
}

/// Null past the end, and in the empty tree.
const git_tree_entry *entryNumber(const git_tree *tree, size_t index)
{
    return tree ? git_tree_entry_byindex(tree, index) : nullptr;
}

/// Git's order, in which a file and a folder of one name differ. The end of a tree comes last.
int entryOrder(const git_tree_entry *left, const git_tree_entry *right)
{
    if (left && right)
        return git_tree_entry_cmp(left, right);
    return left ? -1 : 1;
}

} // namespace

TreeReader::TreeReader(git_repository *repository)
    : m_repository(repository)
{
}

Result<TreeReader::Tree> TreeReader::read(const ObjectId &id)
{
    if (id.isNull())
        return Tree();
    Tree &slot = m_recent[id.raw.id[0]];
    if (!slot || ObjectId{*git_tree_id(slot.get())} != id)
        slot = acquire(git_tree_lookup, m_repository, &id.raw);
    if (!slot)
        return unreadableObject(m_repository, id);
    return slot;
}

Result<TreeEntry> TreeReader::entryAt(const ObjectId &root, const QByteArray &path)
{
    TreeEntry entry{root, GIT_FILEMODE_TREE};
    for (qsizetype start = 0; start < path.size();) {
        if (!entry.isFolder())
            return TreeEntry();
        const Result<Tree> tree = read(entry.id);
        if (!tree)
            return std::unexpected(tree.error());
        const qsizetype slash = path.indexOf('/', start);
        const qsizetype end = slash < 0 ? path.size() : slash;
        const std::string name(path.constData() + start, end - start);
        entry = entryValue(*tree ? git_tree_entry_byname(tree->get(), name.c_str()) : nullptr);
        start = end + 1;
    }
    return entry;
}

Result<Differences> TreeReader::differences(const ObjectId &before, const ObjectId &after)
{
    Differences found;
    return compare(before, after, {}, found).transform([&] { return std::move(found); });
}

Result<> TreeReader::compare(const ObjectId &before, const ObjectId &after, const QByteArray &prefix,
                             Differences &found)
{
    if (prefix.count('/') > maxFolderDepth)
        return failure(Tr::tr("The folders of a commit are nested too deeply to be read."));
    const Result<Tree> oldTree = read(before);
    const Result<Tree> newTree = read(after);
    if (!oldTree || !newTree)
        return std::unexpected(oldTree ? newTree.error() : oldTree.error());

    for (size_t oldIndex = 0, newIndex = 0;;) {
        const git_tree_entry *oldEntry = entryNumber(oldTree->get(), oldIndex);
        const git_tree_entry *newEntry = entryNumber(newTree->get(), newIndex);
        if (!oldEntry && !newEntry)
            return {};
        const int order = entryOrder(oldEntry, newEntry);
        Difference difference;
        if (order <= 0) {
            difference.before = entryValue(oldEntry);
            ++oldIndex;
        }
        if (order >= 0) {
            difference.after = entryValue(newEntry);
            ++newIndex;
        }
        if (difference.before == difference.after)
            continue;
        difference.path = prefix + git_tree_entry_name(order <= 0 ? oldEntry : newEntry);
        if (!difference.before.isFolder() && !difference.after.isFolder())
            found.push_back(std::move(difference));
        else if (auto inner = compare(difference.before.id, difference.after.id, difference.path + '/', found); !inner)
            return inner;
    }
}

} // namespace capsule::git
