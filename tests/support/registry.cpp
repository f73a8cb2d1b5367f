#include "tests/support/registry.h"

#include "model/storage/files.h"
#include "model/storage/userfolders.h"

#include <QMap>
#include <QProcessEnvironment>
#include <QTest>
#include <QThreadPool>

namespace capsule::test {
namespace {

QMap<QString, Factory> &factories()
{
    static QMap<QString, Factory> byName;
    return byName;
}

} // namespace

bool registerTest(const char *name, Factory factory)
{
    factories().insert(name, factory);
    return true;
}

int runTests(QStringList arguments)
{
    const QStringList names =
        arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : QStringList(factories().keys()).filter("tst_");
    // Tests empty these folders.
    for (const QString &path : {dataFolder(), preferencesFile(), userCanonPath()}) {
        if (!isInside(path, qEnvironmentVariable("HOME")))
            qFatal("%s is outside the scratch home, so no test is run.", qPrintable(path));
    }
    // The hooks that tests set up must run this build, not an installed one.
    qputenv("PATH",
            QFile::encodeName(QCoreApplication::applicationDirPath() + QDir::listSeparator()) + qgetenv("PATH"));
    int failures = 0;
    for (const QString &name : names) {
        const Factory factory = factories().value(name);
        if (!factory) {
            qCritical("No such test class: %s", qPrintable(name));
            return 2;
        }
        failures += QTest::qExec(factory().get(), arguments);
    }
    // Qt would wait too, but out of ThreadSanitizer's sight.
    QThreadPool::globalInstance()->waitForDone();
    return failures == 0 ? 0 : 1;
}

ScratchHome::ScratchHome()
{
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if ((name.startsWith("GIT_") && name != "GIT_EXEC_PATH") || name == "CLAUDE_CONFIG_DIR")
            qunsetenv(qPrintable(name));
    }
    const QByteArray home = QFile::encodeName(m_folder.path());
    qputenv("HOME", home);
    qputenv("CFFIXED_USER_HOME", home); // macOS finds its Library folder without HOME.
    qputenv("USERPROFILE", home);
    qputenv("APPDATA", home + "/AppData/Roaming");
    qputenv("LOCALAPPDATA", home + "/AppData/Local");
    qputenv("XDG_CONFIG_HOME", home + "/.config");
    qputenv("XDG_DATA_HOME", home + "/.local/share");
    qputenv("XDG_STATE_HOME", home + "/.local/state");
    qputenv("XDG_CACHE_HOME", home + "/.cache");
    qputenv("XDG_RUNTIME_DIR", home);
    qputenv("GIT_CONFIG_GLOBAL", home + "/.gitconfig");
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
#ifdef Q_OS_WIN
    // With no console, as under ctest, Qt Test would report to the debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
#endif
    qputenv("CAPSULE_LANGUAGE", "en");
}

} // namespace capsule::test
