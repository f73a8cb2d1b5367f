#pragma once

// Private to this folder, like every header here but repository.h, program.h and values.h.

#include <git2.h>

#include <memory>

namespace capsule::git {

struct HandleDeleter {
    void operator()(git_blob *handle) const { git_blob_free(handle); }
    void operator()(git_branch_iterator *handle) const { git_branch_iterator_free(handle); }
    void operator()(git_commit *handle) const { git_commit_free(handle); }
    void operator()(git_config *handle) const { git_config_free(handle); }
    void operator()(git_diff *handle) const { git_diff_free(handle); }
    void operator()(git_index *handle) const { git_index_free(handle); }
    void operator()(git_object *handle) const { git_object_free(handle); }
    void operator()(git_odb *handle) const { git_odb_free(handle); }
    void operator()(git_reference *handle) const { git_reference_free(handle); }
    void operator()(git_repository *handle) const { git_repository_free(handle); }
    void operator()(git_revwalk *handle) const { git_revwalk_free(handle); }
    void operator()(git_status_list *handle) const { git_status_list_free(handle); }
    void operator()(git_tree *handle) const { git_tree_free(handle); }
};

template <typename T>
using Owned = std::unique_ptr<T, HandleDeleter>;

/// Calls a libgit2 function that hands out a handle through its first parameter. Null if it fails.
template <typename T, typename... Parameters, typename... Arguments>
Owned<T> acquire(int (*function)(T **, Parameters...), Arguments... arguments)
{
    T *handle = nullptr;
    return Owned<T>(function(&handle, arguments...) == 0 ? handle : nullptr);
}

} // namespace capsule::git
