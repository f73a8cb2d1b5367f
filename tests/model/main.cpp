#include "tests/support/registry.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const capsule::test::ScratchHome home;
    const QCoreApplication application(argc, argv);
    return capsule::test::runTests(QCoreApplication::arguments());
}
