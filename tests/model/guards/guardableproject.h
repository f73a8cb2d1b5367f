#pragma once

#include "model/guards/guards.h"
#include "tests/support/scratchproject.h"

namespace capsule::test {

/// A scratch project whose guards can be set up and removed. Both say whether they succeeded.
class GuardableProject : public ScratchProject {
public:
    using ScratchProject::ScratchProject;

    bool setUpGuards(const GuardOptions &options = {}) const
    {
        return planGuards(root(), options).and_then(applyGuards).has_value();
    }

    bool removeGuards() const { return planGuardRemoval(root()).and_then(applyGuards).has_value(); }
};

} // namespace capsule::test
