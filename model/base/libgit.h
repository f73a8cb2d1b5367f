#pragma once

namespace capsule {

/// Starts libgit2, once. Call it before any other libgit2 function; start-up does not pay for it.
void startLibgit();

} // namespace capsule
