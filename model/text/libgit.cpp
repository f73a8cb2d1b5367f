#include "model/text/libgit.h"

#include <git2/global.h>

namespace capsule {

void startLibgit()
{
    [[maybe_unused]] static const int started = git_libgit2_init();
}

} // namespace capsule
