#include "model/base/libgit.h"

#include <git2/common.h>
#include <git2/global.h>

#include <array>

namespace capsule {
namespace {

void setLibgitOptions()
{
    // A walk reads each object once, so a cache only costs memory. Git does not hash what it reads either.
    git_libgit2_opts(GIT_OPT_ENABLE_CACHING, 0);
    git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);

    // By default every page of a pack that was ever read stays mapped, and counts as the program's memory.
    constexpr size_t mebibyte = 1024 * 1024;
    git_libgit2_opts(GIT_OPT_SET_MWINDOW_SIZE, 4 * mebibyte);
    git_libgit2_opts(GIT_OPT_SET_MWINDOW_MAPPED_LIMIT, 48 * mebibyte);

    // Neither changes how a repository is read, but libgit2 refuses any extension that it was not told about.
    std::array extensions{"partialclone", "relativeworktrees"};
    git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
}

} // namespace

void startLibgit()
{
    [[maybe_unused]] static const bool started = [] {
        git_libgit2_init();
        setLibgitOptions();
        return true;
    }();
}

} // namespace capsule
