#include "app/editor/menus.h"

#include "app/editor/commands.h"
#include "app/editor/mainwindow.h"
#include "model/text/tr.h"
#include "widgets/history/historyview.h"
#include "widgets/problems/problemspanel.h"
#include "widgets/source/sourceview.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

using namespace Qt::StringLiterals;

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
    m_pageActions.append({action, std::move(applies)});
    return action;
}

void Menus::addFileMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New capsule…"), QKeySequence::New, m_window, [this] { m_window->askForNew(); });
    menu->addAction(Tr::tr("&Open a file…"), QKeySequence::Open, m_window, [this] { m_window->askToOpen(false); });
    menu->addAction(Tr::tr("Open a project &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, m_window,
                    [this] { m_window->askToOpen(true); });
    QMenu *recent = menu->addMenu(Tr::tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_window->preferences().recentFiles())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), m_window,
                              [this, path] { m_window->openEach({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    addForPage(menu, Tr::tr("&Save"), keysFor(QKeySequence::Save), [](DocumentPage &page) {
        if (page.document().isModified())
            page.flow().save();
    });
    addForPage(menu, Tr::tr("Save &as…"), keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
               [](DocumentPage &page) { page.flow().saveAs(); });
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
    addForPage(menu, Tr::tr("&Find…"), keysFor(QKeySequence::Find), [](DocumentPage &page) {
        if (page.view() == View::History)
            page.history()->focusSearch();
        else
            shownSource(page)->openFind(false);
    });
    addForPage(menu, Tr::tr("Find &next"), {Qt::Key_F3}, [](DocumentPage &page) { shownSource(page)->findNext(1); });
    addForPage(menu, Tr::tr("Find pre&vious"), {Qt::SHIFT | Qt::Key_F3},
               [](DocumentPage &page) { shownSource(page)->findNext(-1); });
    addForPage(menu, Tr::tr("R&eplace…"), keysFor(QKeySequence::Replace, Qt::CTRL | Qt::Key_H),
               [](DocumentPage &page) { shownSource(page)->openFind(true); });
    addForPage(menu, Tr::tr("&Go to line…"), {Qt::CTRL | Qt::Key_L},
               [](DocumentPage &page) { shownSource(page)->openGoToLine(); });
    menu->addSeparator();
    addForPage(menu, Tr::tr("Next &problem"), {Qt::Key_F8}, [](DocumentPage &page) { page.problems()->step(1); });
    addForPage(menu, Tr::tr("Previous pro&blem"), {Qt::SHIFT | Qt::Key_F8},
               [](DocumentPage &page) { page.problems()->step(-1); });
    addForPage(menu, Tr::tr("&Quick fix…"), {Qt::CTRL | Qt::Key_Period}, offerQuickFixes);
}

void Menus::addViewMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&View"));
    const QStringList views{Tr::tr("&Form"), Tr::tr("&Source"), Tr::tr("&History"), Tr::tr("&Migrate")};
    for (int i = 0; i < views.size(); ++i)
        addForPage(menu, views[i], {Qt::CTRL | Qt::Key(Qt::Key_1 + i)},
                   [i](DocumentPage &page) { page.showView(View(i)); });
    menu->addAction(Tr::tr("H&ome"), Qt::ALT | Qt::Key_Home, m_window, &MainWindow::showHome);
    addForPage(menu, Tr::tr("Go to the &bar"), {Qt::Key_F6}, [](DocumentPage &page) { page.focusBar(); });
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
        QAction *action = themes->addAction(names[i], this, [this, i] {
            m_window->preferences().setTheme(Theme(i));
            applyTheme(Theme(i));
        });
        action->setCheckable(true);
        action->setChecked(m_window->preferences().theme() == Theme(i));
        group->addAction(action);
    }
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
        menu, Tr::tr("&Undo migration"), {}, [](DocumentPage &page) { page.flow().undoLastMigration(); },
        [](DocumentPage &page) { return page.flow().canUndoMigration(); });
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
        add(format.name, &format);
}

void Menus::addHelpMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("Open the &demo"), m_window, &MainWindow::openDemo);
    menu->addAction(Tr::tr("&About Capsule Editor"), m_window,
                    [this] {
                        auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Capsule Editor"),
                                                    Tr::tr("Capsule Editor %1, under the MIT licence.\n\nThe capsule "
                                                           "format follows the Session Handoff Protocol of "
                                                           "YourVisionYourCreation LLC (CC BY 4.0).")
                                                        .arg(QApplication::applicationVersion()),
                                                    QMessageBox::Close, m_window);
                        box->setAttribute(Qt::WA_DeleteOnClose);
                        box->open();
                    })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace capsule
