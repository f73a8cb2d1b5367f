#pragma once

#include "model/verify/inquiry.h"

namespace capsule::verify {

/// The commit whose message comes closest to the statement, by the rare words that they share.
std::optional<Sign> bestDescription(const Inquiry &inquiry, const CommitNotes &commits);

/// The first commit that names the task that the statement is about.
std::optional<Sign> commitForTask(const Inquiry &inquiry, const CommitNotes &commits);

} // namespace capsule::verify
