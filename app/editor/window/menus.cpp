#include "app/editor/window/menus.h"

#include "app/editor/page/commands.h"
#include "app/editor/window/mainwindow.h"
#include "app/editor/window/windowcommands.h"
#include "model/base/tr.h"
#include "widgets/board/boardpage.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/history/historyview.h"
#include "widgets/panels/problemspanel.h"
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

SourceView *shownSource(DocumentPage &page)
{
    if (page.view() != View::Source)
        page.showView(View::Source);
    return page.source();
}

const Format &formatOf(DocumentPage &page)
{
    return *page.inspector().inspection().outline.format;
}

bool isCapsuleFile(DocumentPage &page)
{
    return page.offers(View::Migrate);
}

} // namespace

Menus::Menus(MainWindow *window)
    : QObject(window)
    , m_window(window)
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addCapsuleMenu();
    addHelpMenu();
}

void Menus::refresh()
{
    DocumentPage *page = m_window->currentPage();
    for (const auto &[action, applies] : std::as_const(m_pageActions))
        action->setEnabled(page && (!applies || applies(*page)));
}

QAction *Menus::addForPage(QMenu *menu, const QString &text, const QList<QKeySequence> &keys, const PageAction &run,
                           PageTest applies)
{
    QAction *action = menu->addAction(text, this, [this, run] {
        if (DocumentPage *page = m_window->currentPage())
            run(*page);
    });
    action->setShortcuts(keys);
    // Otherwise macOS would guess from a text such as "Set up…" that it is the preferences.
    action->setMenuRole(QAction::NoRole);
    m_pageActions.append({action, std::move(applies)});
    return action;
}

void Menus::addFileMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New capsule…"), QKeySequence::New, m_window, [this] { askToCreate(*m_window); });
    menu->addAction(Tr::tr("&Open a file…"), QKeySequence::Open, m_window, [this] { askToOpenFiles(*m_window); });
    menu->addAction(Tr::tr("Open a project &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, m_window,
                    [this] { askToOpenFolder(*m_window); });
    QMenu *recent = menu->addMenu(Tr::tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_window->preferences().recentFiles())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), m_window,
                              [this, path] { std::ignore = m_window->open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(Tr::tr("Add a folder to the &board…"), m_window, [this] {
        m_window->showBoard();
        m_window->boardFlow().askForFolder();
    });
    menu->addSeparator();
    addForPage(menu, Tr::tr("&Save"), keysFor(QKeySequence::Save), [](DocumentPage &page) {
        if (page.document().isModified())
            page.flow().save();
    });
    addForPage(menu, Tr::tr("Save &as…"), keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
               [](DocumentPage &page) { page.flow().saveAs(); });
    addForPage(menu, Tr::tr("Co&mmit…"), {Qt::CTRL | Qt::Key_K}, [](DocumentPage &page) { page.commits().start(); });
    menu->addSeparator();
    addForPage(menu, Tr::tr("&Close"), keysFor(QKeySequence::Close, Qt::CTRL | Qt::Key_W),
               [this](DocumentPage &page) { m_window->closePage(&page); });
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&Edit"));
    addForPage(
        menu, Tr::tr("&Undo"), keysFor(QKeySequence::Undo), [](DocumentPage &page) { page.document().undo(); },
        [](DocumentPage &page) { return page.document().canUndo(); });
    addForPage(
        menu, Tr::tr("&Redo"), keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
        [](DocumentPage &page) { page.document().redo(); },
        [](DocumentPage &page) { return page.document().canRedo(); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Find…"), QKeySequence::Find, m_window, [this] {
        DocumentPage *page = m_window->currentPage();
        if (!page)
            m_window->boardFlow().page()->focusFilter();
        else if (page->view() == View::History)
            page->history()->focusSearch();
        else
            shownSource(*page)->openFind(false);
    });
    addForPage(menu, Tr::tr("Find &next"), keysFor(QKeySequence::FindNext, usualKeys(Qt::Key_F3, Qt::CTRL | Qt::Key_G)),
               [](DocumentPage &page) { shownSource(page)->findNext(1); });
    addForPage(menu, Tr::tr("Find pre&vious"),
               keysFor(QKeySequence::FindPrevious, usualKeys(Qt::SHIFT | Qt::Key_F3, Qt::CTRL | Qt::SHIFT | Qt::Key_G)),
               [](DocumentPage &page) { shownSource(page)->findNext(-1); });
    addForPage(menu, Tr::tr("R&eplace…"),
               keysFor(QKeySequence::Replace, usualKeys(Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::ALT | Qt::Key_F)),
               [](DocumentPage &page) { shownSource(page)->openFind(true); });
    addForPage(menu, Tr::tr("&Go to line…"), {Qt::CTRL | Qt::Key_L},
               [](DocumentPage &page) { shownSource(page)->openGoToLine(); });
    menu->addSeparator();
    addForPage(menu, Tr::tr("Next &problem"), {Qt::Key_F8}, [](DocumentPage &page) { page.problems()->step(1); });
    addForPage(menu, Tr::tr("Previous pro&blem"), {Qt::SHIFT | Qt::Key_F8},
               [](DocumentPage &page) { page.problems()->step(-1); });
    addForPage(menu, Tr::tr("&Quick fix…"), {Qt::CTRL | Qt::Key_Period}, offerQuickFixes);
    menu->addSeparator();
    menu->addAction(Tr::tr("Preference&s…"), Qt::CTRL | Qt::Key_Comma, m_window, [this] { editPreferences(*m_window); })
        ->setMenuRole(QAction::PreferencesRole);
}

void Menus::addViewMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&View"));
    const QStringList views{Tr::tr("&Form"), Tr::tr("&Source"), Tr::tr("&History"), Tr::tr("&Migrate")};
    for (int i = 0; i < views.size(); ++i)
        addForPage(
            menu, views[i], {Qt::CTRL | Qt::Key(Qt::Key_1 + i)}, [i](DocumentPage &page) { page.showView(View(i)); },
            View(i) == View::Migrate ? PageTest(isCapsuleFile) : PageTest());
    menu->addAction(Tr::tr("Go to the &bar"), Qt::Key_F6, m_window, [this] {
        const NoticeBar *bar = m_window->noticeBar();
        if (!bar->isAncestorOf(m_window->focusWidget()) && bar->focusAction())
            return;
        if (DocumentPage *page = m_window->currentPage())
            page->focusBar();
        else
            m_window->boardFlow().page()->resume();
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("B&oard"), m_window, &MainWindow::showBoard)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_B, Qt::ALT | Qt::Key_Home});
    menu->addAction(Tr::tr("&Next tab"), m_window, [this] { m_window->stepTab(1); })
        ->setShortcuts(keysFor(QKeySequence::NextChild, Qt::CTRL | Qt::Key_PageDown));
    menu->addAction(Tr::tr("&Previous tab"), m_window, [this] { m_window->stepTab(-1); })
        ->setShortcuts(keysFor(QKeySequence::PreviousChild, Qt::CTRL | Qt::Key_PageUp));
    QAction *refresh = menu->addAction(Tr::tr("&Refresh"), m_window, [this] {
        if (DocumentPage *page = m_window->currentPage())
            page->refresh();
        else
            m_window->boardFlow().board().refresh();
    });
    refresh->setShortcuts(keysFor(QKeySequence::Refresh, usualKeys(Qt::Key_F5, Qt::CTRL | Qt::Key_R)));
    menu->addSeparator();
    const auto inSource = [](DocumentPage &page) { return page.view() == View::Source; };
    addForPage(
        menu, Tr::tr("Zoom &in"), keysFor(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal),
        [](DocumentPage &page) { page.source()->edit()->zoom(1); }, inSource);
    addForPage(
        menu, Tr::tr("Zoom o&ut"), keysFor(QKeySequence::ZoomOut),
        [](DocumentPage &page) { page.source()->edit()->zoom(-1); }, inSource);
    addForPage(
        menu, Tr::tr("&Actual size"), {Qt::CTRL | Qt::Key_0},
        [](DocumentPage &page) { page.source()->edit()->zoom(0); }, inSource);
    menu->addSeparator();
    QMenu *themes = menu->addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(themes);
    const QStringList names{Tr::tr("&System"), Tr::tr("&Light"), Tr::tr("&Dark")};
    for (int i = 0; i < names.size(); ++i) {
        group
            ->addAction(themes->addAction(names[i], this,
                                          [this, i] {
                                              Appearance appearance = m_window->preferences().appearance();
                                              appearance.theme = Theme(i);
                                              m_window->preferences().setAppearance(appearance);
                                              emit m_window->appearanceChanged();
                                          }))
            ->setCheckable(true);
    }
    connect(themes, &QMenu::aboutToShow, this,
            [this, group] { group->actions().at(int(m_window->preferences().appearance().theme))->setChecked(true); });
}

void Menus::addCapsuleMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&Capsule"));
    addForPage(menu, Tr::tr("&Anchor to HEAD"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, anchorAtHead, isCapsuleFile);
    addForPage(menu, Tr::tr("&Review commits…"), {}, reviewCommitsOf,
               [](DocumentPage &page) { return page.inspector().verdict().value_or(Verdict()).commitsBehind > 0; });
    addForPage(menu, Tr::tr("Fill from &git"), {}, fillFromGit,
               [](DocumentPage &page) { return !formatOf(page).metadata.isEmpty(); });
    addForPage(menu, Tr::tr("Start &next file"), {}, startNextFile,
               [](DocumentPage &page) { return formatOf(page).slotFor(Concept::Counter) != nullptr; });
    menu->addSeparator();
    QMenu *formatMenu = menu->addMenu(Tr::tr("&Format"));
    m_pageActions.append({formatMenu->menuAction(), isCapsuleFile});
    connect(formatMenu, &QMenu::aboutToShow, this, [this, formatMenu] { fillFormatMenu(formatMenu); });
    addForPage(menu, Tr::tr("&Convert to capsule…"), {}, convertToCapsule,
               [](DocumentPage &page) { return isCapsuleFile(page) && &formatOf(page) != &formats().first(); });
    menu->addSeparator();
    addForPage(
        menu, Tr::tr("&Undo migration"), {}, [](DocumentPage &page) { page.migrations().undo(); },
        [](DocumentPage &page) { return page.migrations().canUndo(); });
    menu->addSeparator();
    const auto addBrief = [&](const QString &text, const QList<QKeySequence> &keys, BriefKind kind) {
        addForPage(menu, text, keys, [kind](DocumentPage &page) { copyBriefOf(page, kind); }, isCapsuleFile);
    };
    addBrief(Tr::tr("Copy &brief"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, BriefKind::Start);
    addBrief(Tr::tr("Copy brief for an &interrupted session"), {}, BriefKind::Interrupted);
    addBrief(Tr::tr("Copy the /compact &line"), {}, BriefKind::CompactPointer);
    addForPage(menu, Tr::tr("&Set up guards…"), {},
               [](DocumentPage &page) { setUpGuards(page.noticeBar(), page.document().path()); });
}

void Menus::fillFormatMenu(QMenu *menu)
{
    DocumentPage *page = m_window->currentPage();
    menu->clear();
    const auto add = [&](const QString &name, const Format *format) {
        QAction *action = menu->addAction(name, page, [page, format] {
            applySetting(*page, pinFormat(page->document().project(), page->document().path(), format));
        });
        action->setCheckable(true);
        action->setChecked(page->document().reading().pinned == format);
    };
    add(Tr::tr("Tell it from the headings"), nullptr);
    menu->addSeparator();
    for (const Format &format : formats())
        add(nameOf(format), &format);
}

void Menus::addHelpMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("Open the &demo"), m_window, &MainWindow::openDemo);
    menu->addAction(Tr::tr("&Keyboard shortcuts"), Qt::Key_F1, m_window,
                    [this] { showShortcuts(m_window, m_window->menuBar()->actions()); });
    menu->addAction(Tr::tr("&About Capsule Editor"), m_window, [this] { showAbout(*m_window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace capsule
