#include "app/editor/startup/launcher.h"
#include "model/base/language.h"
#include "model/storage/userfolders.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QSpinBox>
#include <QSplitter>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Launcher : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;

    static QStringList tabsOf(const Launcher &launcher)
    {
        QStringList names;
        for (FileTab *page : launcher.window().area().tabs())
            names += QFileInfo(page->document().path()).fileName()
                + (page == launcher.window().area().currentTab() ? "*" : "");
        return names;
    }

    static QDialog *openPreferences(const Launcher &launcher)
    {
        const QList<QAction *> actions = launcher.window().findChildren<QAction *>();
        (*std::ranges::find(actions, QAction::PreferencesRole, &QAction::menuRole))->trigger();
        return launcher.window().findChildren<QDialog *>().last();
    }

private slots:
    void init()
    {
        m_project.emplace();
        for (const QString name : {"a.md", "b.md", "c.md"})
            m_project->write(name, sampleCapsule("1234abc"));
    }

    void cleanup()
    {
        QFile::remove(preferencesFile());
        useLanguage("en");
        applyFonts({});
        applyTheme(Theme::Light);
    }

    void tabsAndLayoutComeBack()
    {
        {
            Launcher first(Preferences::Memory::Remembers);
            QVERIFY(first.launch({.paths = {m_project->path("a.md"), m_project->path("c.md")}, .view = View::Source}));
            QVERIFY(first.launch({.paths = {m_project->path("b.md")}, .view = View::History}));
            QVERIFY(first.launch({.paths = {m_project->path("a.md")}}));
            auto *splitter = first.window().area().currentTab()->findChild<QSplitter *>();
            first.window().resize(700, 500);
            QTest::mousePress(splitter->handle(1), Qt::LeftButton);
            QTest::mouseMove(splitter->handle(1), {-400, 10});
            QTest::mouseRelease(splitter->handle(1), Qt::LeftButton, {}, {-400, 10});
            QCOMPARE(splitter->sizes().first(), 0);

            // Quitting closes a tab with unsaved edits first, and that tab comes back too.
            first.window().area().currentTab()->document().setText("edited");
            first.window().close();
            for (QAbstractButton *button : first.window().findChild<QDialogButtonBox *>()->buttons()) {
                if (button->text().contains("Discard"))
                    button->click();
            }
            QTRY_VERIFY(!first.window().isVisible());
        }
        QVERIFY(QFile::remove(m_project->path("c.md")));
        Launcher second(Preferences::Memory::Remembers);
        QVERIFY(second.launch({}));
        QCOMPARE(tabsOf(second), QStringList({"a.md*", "b.md"}));
        QCOMPARE(second.window().area().tabs().last()->page().view(), View::History);
        QCOMPARE(second.window().height(), 500);
        QCOMPARE(second.window().area().currentTab()->findChild<QSplitter *>()->sizes().first(), 0);
    }

    void openTabsAreWrittenDownWithoutQuitting()
    {
        Launcher launcher(Preferences::Memory::Remembers);
        QVERIFY(launcher.launch({.paths = {m_project->path("a.md")}}));
        QTRY_VERIFY(readBytes(preferencesFile()).contains("a.md"));
        QVERIFY(launcher.launch({.paths = {m_project->path("b.md")}}));
        QTRY_VERIFY(readBytes(preferencesFile()).contains("b.md"));
    }

    void tabsThatDoNotFitAreListed()
    {
        Operator me;
        me.window.resize(900, 600);
        for (int i = 0; i < 12; ++i) {
            const QString name = QString("notes-%1.md").arg(i);
            me.project.write(name, "Text.\n");
            me.open(name);
            if (i == 0)
                QVERIFY(!me.click("All tabs ▾"));
        }
        QVERIFY(me.click("All tabs ▾"));
        QVERIFY(me.choose("⌂ Board"));
        QVERIFY(!me.window.area().currentTab());
        for (FileTab *page : me.window.area().tabs())
            me.window.area().closeTab(page);
        QVERIFY(!me.click("All tabs ▾"));
    }

    void aSecondStartOpensInTheRunningWindow()
    {
        Launcher launcher(Preferences::Memory::Forgets);
        QVERIFY(launcher.launch({.paths = {m_project->path("a.md")}}));
        launcher.receive(Launch{.paths = {m_project->path("b.md")}, .view = View::Source}.toMessage());
        QCOMPARE(tabsOf(launcher), QStringList({"a.md", "b.md*"}));
        QCOMPARE(launcher.window().area().currentTab()->page().view(), View::Source);
        launcher.receive(Launch{.paths = {m_project->root()}, .showsBoard = true}.toMessage());
        QCOMPARE(launcher.window().area().boardFlow().board().folders(), QStringList{m_project->root()});
        QVERIFY(!launcher.window().area().currentTab());
        QVERIFY(!QFile::exists(preferencesFile()));
    }

    void settingsOfTheFirstReleaseAreKept()
    {
        writeBytes(preferencesFile(),
                   "[General]\nrecent=" + m_project->path("a.md").toUtf8() + "\ntheme=dark\nversion=1\n");
        Launcher launcher(Preferences::Memory::Remembers);
        QVERIFY(launcher.launch({}));
        QVERIFY(isDarkTheme());
        QTRY_COMPARE(launcher.window().area().boardFlow().board().rows().value(0).name, "a.md");
    }

    void preferencesApplyWithoutLosingTabsOrEdits()
    {
        Launcher launcher(Preferences::Memory::Remembers);
        QVERIFY(launcher.launch({.paths = {m_project->path("a.md")}}));
        launcher.window().area().currentTab()->document().setText("edited");
        QDialog *dialog = openPreferences(launcher);
        dialog->findChild<QComboBox *>("theme")->setCurrentText("Dark");
        dialog->findChild<QComboBox *>("language")->setCurrentText("Deutsch (machine-translated)");
        dialog->findChild<QSpinBox *>("fontSize")->setValue(15);
        dialog->findChild<QSpinBox *>("screenLines")->setValue(40);
        dialog->accept();
        QTRY_VERIFY(isDarkTheme());
        QCOMPARE(projectOf(m_project->path("a.md")).settings.screen.lines, 40);
        QCOMPARE(launcher.window().area().currentTab()->document().text(), "edited");

        launcher.window().area().noticeBar()->findChild<QPushButton *>()->click();
        QTRY_COMPARE(launcher.window().font().pointSize(), 15);
        QCOMPARE(launcher.window().menuBar()->actions().first()->text(), "&Datei");
        QCOMPARE(tabsOf(launcher), QStringList{"a.md*"});
        QCOMPARE(m_project->read("a.md"), "edited");
    }
};

CAPSULE_TEST(tst_Launcher)
#include "tst_launcher.moc"
