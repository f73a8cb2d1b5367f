#include "model/formats/formats.h"
#include "model/project/project.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_ProjectSettings : public QObject {
    Q_OBJECT

private slots:
    void aBrokenFileGivesItsLineAndIsKept_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<int>("line");
        const auto row = [](const char *name, QByteArray json, int line) {
            QTest::newRow(name) << json.replace('\'', '"') << line;
        };
        row("syntax", "{\n'version': 1,\n'rules': {oops}\n}", 3);
        row("no object", "[]", 1);
        row("later version", "{\n'version': 2\n}", 2);
        row("format", "{'formats': {\n'a.md': 'novel'}}", 2);
        row("concept", "{'headings': {\n\n'Tides': 'sea'}}", 3);
        row("severity", "{\r\n'rules': {\r\n'too-long': 'loud'}}", 3);
        row("screen", "{\n'screen': {'lines': 0}}", 2);
        row("canon outside", "{\n'canon': '../CLAUDE.md'}", 2);
        row("canon not Markdown", "{\n'canon': '.git/config'}", 2);
        row("dismissed", "{\n'dismissed': 'abc'}", 2);
    }

    void aBrokenFileGivesItsLineAndIsKept()
    {
        QFETCH(QByteArray, json);
        QFETCH(int, line);
        const ScratchProject scratch(ScratchProject::Git::No);
        scratch.write(".capsule.json", json);
        const Project project = projectOf(scratch.path("CAPSULE.md"));
        QVERIFY2(project.settingsError.contains(QString("line %1:").arg(line)), qPrintable(project.settingsError));
        QVERIFY(project.settings == ProjectSettings());
        QVERIFY(!teachHeading(project, "Tides", Concept::State));
        QVERIFY(!pinFormat(project, scratch.path("CAPSULE.md"), &freeform()));
        QCOMPARE(scratch.read(".capsule.json"), json);
    }

    void aChangeKeepsTheFilesLayout()
    {
        const ScratchProject scratch(ScratchProject::Git::No);
        const QByteArray before =
            "{\r\n\t\"version\": 1,\r\n\t\"screen\": { \"lines\": 50, \"columns\": 90 },\r\n\t\"a\": [1,2]\r\n}";
        scratch.write(".capsule.json", before);
        const Project project = projectOf(scratch.path("CAPSULE.md"));
        QVERIFY(setScreenSize(project, {40, 90}) && teachHeading(project, "Tides", Concept::State));
        QCOMPARE(scratch.read(".capsule.json"),
                 QByteArray(before)
                     .replace("50", "40")
                     .replace("2]", "2],\r\n\t\"headings\": {\r\n\t\t\"Tides\": \"state\"\r\n\t}"));
    }

    void choicesAreRememberedBesideOtherKeys()
    {
        const ScratchProject scratch;
        const QString path = scratch.path("docs/über gabe.md");
        scratch.write(".capsule.json", "\xEF\xBB\xBF{\"screen\": {\"lines\": 40}, \"theirs\": true}");
        QVERIFY(teachHeading(projectOf(path), "Tides", Concept::Next));
        QVERIFY(teachHeading(projectOf(path), "2. TIDES", Concept::State));
        QVERIFY(pinFormat(projectOf(path), path, formatById(u"continuity")));

        const Project project = projectOf(path);
        QCOMPARE(project.settings.screen.lines, 40);
        QCOMPARE(project.readingOf(path).pinned, formatById(u"continuity"));
        QCOMPARE(parseOutline("# T\n## Tides", project.readingOf(path)).sections[1].meaning, Concept::State);
        QVERIFY(scratch.read(".capsule.json").contains("theirs"));
        QVERIFY(pinFormat(project, path, nullptr));
        QCOMPARE(projectOf(path).readingOf(path).pinned, nullptr);
    }
};

CAPSULE_TEST(tst_ProjectSettings)
#include "tst_projectsettings.moc"
