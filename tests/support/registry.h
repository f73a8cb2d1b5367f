#pragma once

#include <QObject>
#include <QTemporaryDir>

#include <memory>

// Test classes share a few programs, which builds several times faster than a program each.
// `model-tests tst_Edit [QtTest options]` runs one class; with no argument, all but the benchmarks run.

namespace capsule::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerTest(const char *name, Factory factory);
int runTests(QStringList arguments);

/// Points the home, settings and git configuration at a scratch folder for as long as it lives.
/// Make one before the application object.
class ScratchHome {
public:
    ScratchHome();

private:
    QTemporaryDir m_folder;
};

} // namespace capsule::test

#define CAPSULE_TEST(Class)                                                                                            \
    [[maybe_unused]] const bool Class##IsRegistered =                                                                  \
        capsule::test::registerTest(#Class, [] { return std::unique_ptr<QObject>(new (Class)); });
