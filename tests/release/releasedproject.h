#pragma once

#include "tests/support/scratchproject.h"

namespace capsule::test {

/// The project in which a release wrote the files of tests/release/, with its history.
class ReleasedProject : public ScratchProject {
public:
    ReleasedProject();

    QByteArray fixture(const QString &name) const;
    /// Puts a fixture where the release kept it in the user's data folder. `about` is a file of the project.
    void storeData(const QString &name, const QString &kind, const QString &about, const QString &fileName) const;
};

} // namespace capsule::test
