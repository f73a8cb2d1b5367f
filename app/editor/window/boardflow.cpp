#include "app/editor/window/boardflow.h"
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>

#include "app/editor/page/agentcommands.h"
#include "model/base/tr.h"
#include "model/canon/canon.h"
#include "model/creation/demo.h"
#include "model/project/filerole.h"
#include "widgets/board/boardpage.h"
#include "widgets/controls/popups.h"

namespace capsule {

BoardFlow::BoardFlow(Preferences &preferences, NoticeBar *bar)
    : m_preferences(preferences)
    , m_bar(bar)
    , m_tab(new QWidget)
{
    showSources();
}

BoardPage *BoardFlow::page()
{
    if (m_page)
        return m_page;
    m_page = new BoardPage(m_board);
    makeColumn(m_tab)->addWidget(m_page);
    m_page->show();
    connect(m_page, &BoardPage::addFolderRequested, this, &BoardFlow::askForFolder);
    connect(m_page, &BoardPage::menuRequested, this, &BoardFlow::showRowMenu);
    connect(m_page, &BoardPage::guardsRequested, this, &BoardFlow::showGuardsOf);
    connect(m_page, &BoardPage::removeFolderRequested, this, [this](const QString &folder) {
        QStringList folders = m_preferences.boardFolders();
        folders.removeAll(folder);
        m_preferences.setBoardFolders(folders);
        showSources();
    });
    emit pageMade(m_page);
    return m_page;
}

// The page holds a reference to the board, so it goes first.
BoardFlow::~BoardFlow()
{
    delete m_page;
}

void BoardFlow::askForFolder()
{
    QFileDialog *dialog =
        makeFileDialog(m_tab, Tr::tr("Add a folder to the board"), QDir::homePath(), QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &BoardFlow::addFolder);
    dialog->open();
}

void BoardFlow::addFolder(const QString &folder)
{
    QStringList folders = m_preferences.boardFolders() << resolvedPath(folder);
    if (folders.removeDuplicates() > 0)
        m_board.refresh();
    m_preferences.setBoardFolders(folders);
    showSources();
}

void BoardFlow::remember(const QString &path)
{
    if (isDemoPath(path))
        m_demoFiles += path;
    else
        m_preferences.addRecentFile(path);
    showSources();
}

void BoardFlow::forget(const QString &path)
{
    const auto isSame = [&](const QString &other) { return resolvedPath(other) == resolvedPath(path); };
    m_demoFiles.removeIf(isSame);
    for (const QString &recent : m_preferences.recentFiles()) {
        if (isSame(recent))
            m_preferences.removeRecentFile(recent);
    }
    showSources();
}

void BoardFlow::showSources()
{
    QStringList files = m_preferences.recentFiles() + m_demoFiles;
    files.removeIf(std::not_fn(isCheckedAsCapsule));
    m_board.setSources(m_preferences.boardFolders(), files);
}

void BoardFlow::showGuardsOf(const BoardRow &row)
{
    setUpGuards(m_bar, row.hasCapsule ? workingFolderOf(row.path) : row.path,
                [this, path = row.path] { m_board.recheck(path); });
}

void BoardFlow::showRowMenu(const BoardRow &row, QPoint position)
{
    const QString path = row.path;
    const QString folder = row.hasCapsule ? QFileInfo(path).path() : path;
    QMenu *menu = makePopup(m_page);
    menu->addAction(Tr::tr("&Open"), m_page, [this, path] { emit m_page->fileChosen(path); });
    menu->addAction(Tr::tr("Copy &brief"), this,
                    [this, path] {
                        if (const Result<DiskFile> disk = readExisting(path))
                            copyBrief(m_bar, path, disk->file.text(), BriefKind::Start);
                        else
                            m_bar->post({Tone::Error, Tr::tr("Not opened"), disk.error().message});
                    })
        ->setEnabled(row.hasCapsule);
    menu->addAction(Tr::tr("Open the ca&non"), m_page,
                    [this, file = row.worstCanonFile] { emit m_page->fileChosen(file); })
        ->setEnabled(row.canonProblems.has_value());
    menu->addAction(Tr::tr("&Copy the path"), this,
                    [path] { QGuiApplication::clipboard()->setText(QDir::toNativeSeparators(path)); });
    menu->addAction(Tr::tr("Show the &folder"), this,
                    [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    menu->addAction(Tr::tr("Set up g&uards…"), this, [this, row] { showGuardsOf(row); });
    if (m_board.isLoose(path))
        menu->addAction(Tr::tr("&Take off the board"), this, [this, path] { forget(path); });
    menu->popup(position);
}

} // namespace capsule
