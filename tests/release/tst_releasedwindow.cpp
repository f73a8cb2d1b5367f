#include "app/editor/startup/launcher.h"
#include "model/storage/userfolders.h"
#include "tests/release/releasedproject.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// What the released window stored opens whole.
class tst_ReleasedWindow : public QObject {
    Q_OBJECT

private slots:
    void theSettingsBringBackThemeTabsAndBoard()
    {
        const ReleasedProject project;
        project.write("docs/NOTES.md", "# Notes\n");
        writeBytes(preferencesFile(), project.fixture("settings.ini"));
        const Launcher launcher(Preferences::Memory::Remembers);
        const MainWindow &window = launcher.window();
        QVERIFY(isDarkTheme());
        QCOMPARE(window.area().tabs().size(), 2);
        QCOMPARE(window.area().currentTab()->document().path(), project.path("docs/NOTES.md"));
        QCOMPARE(window.area().preferences().boardFolders(), QStringList{project.root()});
        QCOMPARE(window.area().preferences().recentFiles(),
                 QStringList({project.path("docs/NOTES.md"), project.path("CAPSULE.md")}));
        QCOMPARE(window.area().preferences().arrangement().geometry.size(), 66);
    }

    void aDraftIsRecoveredAndMerged()
    {
        const ReleasedProject project;
        writeBytes(draftsFolder() + "/released.txt", project.fixture("draft.txt"));
        const QByteArray changed = project.read("CAPSULE.md").replace("the importer", "the exporter");
        project.write("CAPSULE.md", changed);
        QCOMPARE(abandonedDrafts().size(), 1);
        const KeptCopy draft = abandonedDrafts().first();
        Document document(readExisting(draft.path).value());
        const Inspector inspector(document);
        DraftKeeper(document, inspector).recover(draft);
        QCOMPARE(document.text(), changed + "2. Tag the release.");
    }

    void anOverwrittenVersionIsListed()
    {
        const ReleasedProject project;
        project.storeData("overwritten.txt", "overwritten", "CAPSULE.md", "e4c0f19f90dd3020.txt");
        const QList<KeptCopy> versions = overwrittenVersions(project.path("CAPSULE.md"));
        QCOMPARE(versions.size(), 1);
        QCOMPARE(versions.first().text, project.read("CAPSULE.md").replace("is stubbed", "is half stubbed"));
        QCOMPARE(versions.first().time.date(), QDate(2026, 12, 29));
    }

    void cleanup() { QFile::remove(preferencesFile()); }
};

CAPSULE_TEST(tst_ReleasedWindow)
#include "tst_releasedwindow.moc"
