#include "model/canon/canon.h"
#include "model/storage/files.h"
#include "model/storage/keptcopies.h"
#include "model/storage/pathwatcher.h"
#include "model/storage/userfolders.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// What differs between the file systems of Linux, macOS and Windows.
class tst_Paths : public QObject {
    Q_OBJECT

private slots:
    void theUsersFoldersFollowTheEnvironment()
    {
        const QString home = qEnvironmentVariable("HOME");
        QCOMPARE(homeFolder(), home);
        for (const QString &path : {draftsFolder(), preferencesFile(), userCanonPath()})
            QVERIFY2(isInside(path, home), qPrintable(path));
    }

    void aFileHasOneNameInAnyLetterCase()
    {
        const ScratchProject project(ScratchProject::Git::No);
        project.write("Notes/CAPSULE.md", "text\n");
        const QString typed = QDir::toNativeSeparators(project.path("notes/capsule.MD"));
        if (!QFileInfo::exists(typed))
            QSKIP("Letter case tells files apart here.");
        QCOMPARE(resolvedPath(typed), project.path("Notes/CAPSULE.md"));
        QCOMPARE(resolvedPath(project.path("NOTES/New.md")), project.path("Notes/New.md"));
        QCOMPARE(Project{.root = project.root()}.relativePath(typed), "Notes/CAPSULE.md");
    }

    void aPathLongerThanWindowsOnceAllowedWorks()
    {
        const ScratchProject project(ScratchProject::Git::No);
        const QString name = QString("a folder with ünïcödé 名前/").repeated(12) + "CAPSULE.md";
        project.write(name, "text\n");
        QCOMPARE(resolvedPath(project.path(name)), project.path(name));
        QCOMPARE(readExisting(project.path(name)).value().file.text(), "text\n");
    }

    void aDriveThatIsNotThereEndsEveryWalkUpwards()
    {
#ifndef Q_OS_WIN
        QSKIP("There are no drive letters here.");
#endif
        QString drive = "Y:/";
        while (QFileInfo::exists(drive))
            drive[0] = QChar(drive[0].unicode() - 1);
        const QString path = drive + "gone/CAPSULE.md";
        QCOMPARE(resolvedPath(path), path);
        QVERIFY(!isInside(path, homeFolder()));
        QCOMPARE(loadCanon(projectOf(path), path).root, drive + "gone");
        PathWatcher().watch({path});
    }
};

CAPSULE_TEST(tst_Paths)
#include "tst_paths.moc"
