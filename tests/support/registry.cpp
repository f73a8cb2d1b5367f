#include "tests/support/registry.h"

#include <QMap>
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
    const QStringList names = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : factories().keys();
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
    const QByteArray home = QFile::encodeName(m_folder.path());
    qputenv("HOME", home);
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
    for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "CLAUDE_CONFIG_DIR", "GIT_AUTHOR_NAME",
                             "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"})
        qunsetenv(name);
}

} // namespace capsule::test
