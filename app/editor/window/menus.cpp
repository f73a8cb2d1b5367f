#include "app/editor/window/menus.h"

#include "app/editor/window/paletteentries.h"
#include "app/editor/window/windowcommands.h"
#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/project/filerole.h"
#include "widgets/board/boardpage.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/form/formview.h"
#include "widgets/history/historyview.h"
#include "widgets/source/sourceview.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QOperatingSystemVersion>

namespace capsule {
namespace {

/// The platform's keys, and one more that people expect everywhere.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence &also = {})
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (!also.isEmpty()) {
        keys.removeAll(also);
        keys.prepend(also);
    }
    return keys;
}

/// macOS has other habits, and keeps some keys for itself: Command+H hides the program.
QKeySequence usualKeys(const QKeySequence &elsewhere, const QKeySequence &onMac)
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS ? onMac : elsewhere;
}

SourceView *shownSource(FileTab &tab)
{
    if (tab.page().view() != View::Source)
        tab.page().showView(View::Source);
    return tab.page().source();
}

const Format &formatOf(FileTab &tab)
{
    return *tab.inspector().inspection().outline.format;
}

bool offersMigration(FileTab &tab)
{
    return tab.page().offers(View::Migrate);
}

bool isCapsuleFile(FileTab &tab)
{
    return offersMigration(tab) && isCheckedAsCapsule(tab.document().path());
}

auto command(void (FileCommands::*run)())
{
    return [run](FileTab &tab) { (tab.commands().*run)(); };
}

} // namespace

Menus::Menus(QMenuBar *bar, TabArea &area)
    : m_bar(bar)
    , m_area(area)
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addCapsuleMenu();
    addHelpMenu();
}

void Menus::refresh()
{
    FileTab *tab = m_area.currentTab();
    for (const auto &[action, applies] : std::as_const(m_tabActions))
        action->setEnabled(tab && (!applies || applies(*tab)));
}

QAction *Menus::addForTab(QMenu *menu, const QString &text, const QList<QKeySequence> &keys, const TabAction &run,
                          TabTest applies)
{
    QAction *action = menu->addAction(text, this, [this, run] {
        if (FileTab *tab = m_area.currentTab())
            run(*tab);
    });
    action->setShortcuts(keys);
    // Otherwise macOS would guess from a text such as "Set up…" that it is the preferences.
    action->setMenuRole(QAction::NoRole);
    m_tabActions.append({action, std::move(applies)});
    return action;
}

void Menus::addFileMenu()
{
    QMenu *menu = m_bar->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New capsule…"), QKeySequence::New, &m_area, [this] { askToCreate(m_area); });
    menu->addAction(Tr::tr("&Open a file…"), QKeySequence::Open, &m_area, [this] { askToOpenFiles(m_area); });
    menu->addAction(Tr::tr("Open a project &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, &m_area,
                    [this] { askToOpenFolder(m_area); });
    QMenu *recent = menu->addMenu(Tr::tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_area.preferences().recentFiles())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), &m_area,
                              [this, path] { std::ignore = m_area.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(Tr::tr("Add a folder to the &board…"), &m_area, [this] {
        m_area.showBoard();
        m_area.boardFlow().askForFolder();
    });
    menu->addSeparator();
    addForTab(menu, Tr::tr("&Save"), keysFor(QKeySequence::Save), [](FileTab &tab) {
        if (tab.document().isModified())
            tab.saves().save();
    });
    addForTab(menu, Tr::tr("Save &as…"), keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
              [](FileTab &tab) { tab.saves().saveAs(); });
    addForTab(menu, Tr::tr("Co&mmit…"), {Qt::CTRL | Qt::Key_K}, [](FileTab &tab) { tab.commits().start(); });
    menu->addSeparator();
    addForTab(menu, Tr::tr("&Close"), keysFor(QKeySequence::Close, Qt::CTRL | Qt::Key_W),
              [this](FileTab &tab) { m_area.closeTab(&tab); });
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { m_bar->window()->close(); })
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu()
{
    QMenu *menu = m_bar->addMenu(Tr::tr("&Edit"));
    addForTab(
        menu, Tr::tr("&Undo"), keysFor(QKeySequence::Undo), [](FileTab &tab) { tab.document().undo(); },
        [](FileTab &tab) { return tab.document().canUndo(); });
    addForTab(
        menu, Tr::tr("&Redo"), keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
        [](FileTab &tab) { tab.document().redo(); }, [](FileTab &tab) { return tab.document().canRedo(); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Find…"), QKeySequence::Find, &m_area, [this] {
        FileTab *tab = m_area.currentTab();
        if (!tab)
            m_area.boardFlow().page()->focusFilter();
        else if (tab->page().view() == View::History)
            tab->page().history()->focusSearch();
        else
            tab->page().showEditor()->openFind(false);
    });
    addForTab(menu, Tr::tr("Find &next"), keysFor(QKeySequence::FindNext, usualKeys(Qt::Key_F3, Qt::CTRL | Qt::Key_G)),
              [](FileTab &tab) { tab.page().showEditor()->findNext(1); });
    addForTab(menu, Tr::tr("Find pre&vious"),
              keysFor(QKeySequence::FindPrevious, usualKeys(Qt::SHIFT | Qt::Key_F3, Qt::CTRL | Qt::SHIFT | Qt::Key_G)),
              [](FileTab &tab) { tab.page().showEditor()->findNext(-1); });
    addForTab(menu, Tr::tr("R&eplace…"),
              keysFor(QKeySequence::Replace, usualKeys(Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::ALT | Qt::Key_F)),
              [](FileTab &tab) { tab.page().showEditor()->openFind(true); });
    addForTab(menu, Tr::tr("&Go to line…"), {Qt::CTRL | Qt::Key_L},
              [](FileTab &tab) { shownSource(tab)->openGoToLine(); });
    menu->addSeparator();
    addForTab(
        menu, Tr::tr("Rena&me the section…"), {Qt::Key_F2},
        [](FileTab &tab) { tab.page().form()->renameSection(tab.page().cursorOffset()); },
        [](FileTab &tab) { return tab.page().view() == View::Form; });
    menu->addSeparator();
    addForTab(menu, Tr::tr("Next &problem"), {Qt::Key_F8}, [](FileTab &tab) { tab.page().stepToProblem(1); });
    addForTab(menu, Tr::tr("Previous pro&blem"), {Qt::SHIFT | Qt::Key_F8},
              [](FileTab &tab) { tab.page().stepToProblem(-1); });
    addForTab(menu, Tr::tr("&Quick fix…"), {Qt::CTRL | Qt::Key_Period}, command(&FileCommands::offerQuickFixes));
    menu->addSeparator();
    menu->addAction(Tr::tr("Preference&s…"), Qt::CTRL | Qt::Key_Comma, &m_area, [this] { editPreferences(m_area); })
        ->setMenuRole(QAction::PreferencesRole);
}

void Menus::addViewMenu()
{
    QMenu *menu = m_bar->addMenu(Tr::tr("&View"));
    const QStringList views{Tr::tr("&Form"), Tr::tr("&Source"), Tr::tr("&History"), Tr::tr("&Migrate")};
    for (int i = 0; i < views.size(); ++i)
        addForTab(
            menu, views[i], {Qt::CTRL | Qt::Key(Qt::Key_1 + i)}, [i](FileTab &tab) { tab.page().showView(View(i)); },
            View(i) == View::Migrate ? TabTest(offersMigration) : TabTest());
    menu->addAction(Tr::tr("&Go to anything…"), Qt::CTRL | Qt::Key_P, &m_area, [this] {
        (new CommandPalette(Tr::tr("Go to anything"), Tr::tr("Type a few letters of a command, a section or a file."),
                            paletteEntries(m_area, m_bar->actions()), &m_area))
            ->open();
    });
    menu->addAction(Tr::tr("Go to the &bar"), Qt::Key_F6, &m_area, [this] {
        const NoticeBar *bar = m_area.noticeBar();
        if (!bar->isAncestorOf(m_bar->window()->focusWidget()) && bar->focusAction())
            return;
        if (FileTab *tab = m_area.currentTab())
            tab->page().focusBar();
        else
            m_area.boardFlow().page()->resume();
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("B&oard"), &m_area, &TabArea::showBoard)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_B, Qt::ALT | Qt::Key_Home});
    menu->addAction(Tr::tr("&Next tab"), &m_area, [this] { m_area.stepTab(1); })
        ->setShortcuts(keysFor(QKeySequence::NextChild, Qt::CTRL | Qt::Key_PageDown));
    menu->addAction(Tr::tr("&Previous tab"), &m_area, [this] { m_area.stepTab(-1); })
        ->setShortcuts(keysFor(QKeySequence::PreviousChild, Qt::CTRL | Qt::Key_PageUp));
    QAction *refresh = menu->addAction(Tr::tr("&Refresh"), &m_area, [this] {
        if (FileTab *tab = m_area.currentTab())
            tab->refresh();
        else
            m_area.boardFlow().board().refresh();
    });
    refresh->setShortcuts(keysFor(QKeySequence::Refresh, usualKeys(Qt::Key_F5, Qt::CTRL | Qt::Key_R)));
    menu->addSeparator();
    const auto inEditor = [](FileTab &tab) {
        return tab.page().view() == View::Form || tab.page().view() == View::Source;
    };
    addForTab(
        menu, Tr::tr("Zoom &in"), keysFor(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal),
        [](FileTab &tab) { tab.page().showEditor()->zoom(1); }, inEditor);
    addForTab(
        menu, Tr::tr("Zoom o&ut"), keysFor(QKeySequence::ZoomOut),
        [](FileTab &tab) { tab.page().showEditor()->zoom(-1); }, inEditor);
    addForTab(
        menu, Tr::tr("&Actual size"), {Qt::CTRL | Qt::Key_0}, [](FileTab &tab) { tab.page().showEditor()->zoom(0); },
        inEditor);
    menu->addSeparator();
    QMenu *themes = menu->addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(themes);
    const QStringList names{Tr::tr("&System"), Tr::tr("&Light"), Tr::tr("&Dark")};
    for (int i = 0; i < names.size(); ++i) {
        group
            ->addAction(themes->addAction(names[i], this,
                                          [this, i] {
                                              Appearance appearance = m_area.preferences().appearance();
                                              appearance.theme = Theme(i);
                                              m_area.preferences().setAppearance(appearance);
                                          }))
            ->setCheckable(true);
    }
    connect(themes, &QMenu::aboutToShow, this,
            [this, group] { group->actions().at(int(m_area.preferences().appearance().theme))->setChecked(true); });
}

void Menus::addCapsuleMenu()
{
    QMenu *menu = m_bar->addMenu(Tr::tr("&Capsule"));
    addForTab(menu, Tr::tr("&Anchor to HEAD"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, command(&FileCommands::anchorAtHead),
              isCapsuleFile);
    addForTab(menu, Tr::tr("Ca&tch up"), {Qt::Key_F7}, [](FileTab &tab) { tab.page().catchUp(); });
    addForTab(menu, Tr::tr("Tri&m…"), {}, command(&FileCommands::trimFile), offersMigration);
    addForTab(menu, Tr::tr("Fill from &git"), {}, command(&FileCommands::fillFromGit),
              [](FileTab &tab) { return !formatOf(tab).metadata.isEmpty(); });
    addForTab(menu, Tr::tr("Start &next file"), {}, command(&FileCommands::startNextFile),
              [](FileTab &tab) { return formatOf(tab).slotFor(Concept::Counter) != nullptr; });
    menu->addSeparator();
    QMenu *formatMenu = menu->addMenu(Tr::tr("&Format"));
    m_tabActions.append({formatMenu->menuAction(), isCapsuleFile});
    connect(formatMenu, &QMenu::aboutToShow, this, [this, formatMenu] { fillFormatMenu(formatMenu); });
    const auto isPinned = [](FileTab &tab) { return !tab.document().project().settings.capsule.isEmpty(); };
    addForTab(menu, Tr::tr("Pin as the p&roject's capsule"), {}, command(&FileCommands::pinAsCapsule), isCapsuleFile);
    addForTab(
        menu, Tr::tr("Take th&e pin out"), {},
        [](FileTab &tab) { tab.commands().applySetting(pinCapsule(tab.document().project(), {})); }, isPinned);
    addForTab(menu, Tr::tr("&Convert to capsule…"), {}, command(&FileCommands::convertToCapsule),
              [](FileTab &tab) { return isCapsuleFile(tab) && &formatOf(tab) != &formats().first(); });
    menu->addSeparator();
    addForTab(
        menu, Tr::tr("&Undo migration"), {}, [](FileTab &tab) { tab.migrations().undo(); },
        [](FileTab &tab) { return tab.migrations().canUndo(); });
    menu->addSeparator();
    const auto addBrief = [&](const QString &text, const QList<QKeySequence> &keys, BriefKind kind) {
        addForTab(menu, text, keys, [kind](FileTab &tab) { tab.commands().copyBrief(kind); }, isCapsuleFile);
    };
    addBrief(Tr::tr("Copy &brief"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, BriefKind::Start);
    addBrief(Tr::tr("Copy brief for an &interrupted session"), {}, BriefKind::Interrupted);
    addBrief(Tr::tr("Copy u&pdate prompt"), {}, BriefKind::Update);
    addBrief(Tr::tr("Copy the /compact &line"), {}, BriefKind::CompactPointer);
    addForTab(menu, Tr::tr("&Set up guards…"), {}, [this](FileTab &tab) {
        const QString path = tab.document().path();
        setUpGuards(tab.page().noticeBar(), workingFolderOf(path),
                    [this, path] { m_area.boardFlow().board().recheck(path); });
    });
}

void Menus::fillFormatMenu(QMenu *menu)
{
    FileTab *tab = m_area.currentTab();
    menu->clear();
    const auto add = [&](const QString &name, const Format *format) {
        QAction *action = menu->addAction(name, tab, [tab, format] {
            tab->commands().applySetting(pinFormat(tab->document().project(), tab->document().path(), format));
        });
        action->setCheckable(true);
        action->setChecked(tab->document().reading().pinned == format);
    };
    add(Tr::tr("Detect from the headings"), nullptr);
    menu->addSeparator();
    for (const Format &format : formats())
        add(nameOf(format), &format);
}

void Menus::addHelpMenu()
{
    QMenu *menu = m_bar->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&First steps"), &m_area, [this] { showWalkthrough(&m_area); });
    menu->addAction(Tr::tr("Open the &demo"), &m_area, &TabArea::openDemo);
    menu->addAction(Tr::tr("&Keyboard shortcuts"), Qt::Key_F1, &m_area,
                    [this] { showShortcuts(&m_area, m_bar->actions()); });
    menu->addAction(Tr::tr("&About Capsule Editor"), &m_area, [this] { showAbout(m_area); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace capsule
