#pragma once

namespace capsule {

/// Starts libgit2, once. Call it before any other libgit2 function. It can take 20 ms, so the window first calls it
/// on a worker.
void startLibgit();

} // namespace capsule
