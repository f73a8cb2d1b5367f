#include "app/editor/mainwindow.h"

#include "app/editor/menus.h"
#include "model/text/tr.h"
#include "model/workspace/creation.h"
#include "model/workspace/demo.h"
#include "model/workspace/discovery.h"
#include "widgets/board/homepage.h"
#include "widgets/dialogs/dialogs.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

MainWindow::MainWindow(Memory memory, QWidget *parent)
    : QMainWindow(parent)
    , m_memory(memory)
    , m_notices(new NoticeBar(u"windowNotice"_s))
    , m_tabs(new QTabWidget)
    , m_home(new HomePage)
    , m_menus(new Menus(this))
{
    setAcceptDrops(true);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Open files"));
    m_tabs->addTab(m_home, u"⌂ "_s + Tr::tr("Home"));
    auto *central = new QWidget;
    QVBoxLayout *column = makeColumn(central);
    column->addWidget(m_notices);
    column->addWidget(m_tabs, 1);
    setCentralWidget(central);
    if (memory == Memory::Forgets || !restoreGeometry(m_preferences.windowGeometry()))
        resize(1280, 800);

    connectHome();
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        followCurrentPage();
        if (DocumentPage *page = currentPage())
            page->showView(page->view());
    });
    followCurrentPage();
    if (memory == Memory::Remembers)
        showDrafts();
}

// The pages go first: they may be watching a demo's folder, and their signals lead back here.
MainWindow::~MainWindow()
{
    m_tabs->disconnect(this);
    qDeleteAll(pages());
}

void MainWindow::connectHome()
{
    m_home->setRecentFiles(m_preferences.recentFiles());
    connect(m_home, &HomePage::newRequested, this, [this] { askForNew(); });
    connect(m_home, &HomePage::openRequested, this, [this] { askToOpen(false); });
    connect(m_home, &HomePage::folderRequested, this, [this] { askToOpen(true); });
    connect(m_home, &HomePage::demoRequested, this, &MainWindow::openDemo);
    connect(m_home, &HomePage::fileChosen, this, &MainWindow::open, Qt::QueuedConnection);
    connect(m_home, &HomePage::recoverRequested, this, &MainWindow::recover);
    connect(m_home, &HomePage::discardRequested, this, [this](const KeptCopy &draft) {
        discardDraft(draft);
        showDrafts();
    });
}

Result<DocumentPage *> MainWindow::open(const QString &fileOrFolder)
{
    const Result<QString> path = findCapsule(fileOrFolder);
    if (!path) {
        m_notices->post({Tone::Accent,
                         Tr::tr("No capsule"),
                         path.error().message,
                         {{Tr::tr("Create one…"), [this, fileOrFolder] { askForNew(fileOrFolder); }, true}}});
        return std::unexpected(path.error());
    }
    if (DocumentPage *page = pageFor(*path)) {
        m_tabs->setCurrentWidget(page);
        return page;
    }
    const Result<Snapshot> disk = readExisting(*path);
    if (!disk) {
        m_notices->post({Tone::Error, Tr::tr("Not opened"), disk.error().message});
        if (m_memory == Memory::Remembers && !QFileInfo::exists(*path))
            m_preferences.removeRecentFile(*path);
        m_home->setRecentFiles(m_preferences.recentFiles());
        return std::unexpected(disk.error());
    }
    remember(*path);
    return addPage(*disk);
}

void MainWindow::openEach(const QStringList &paths)
{
    for (const QString &path : paths)
        std::ignore = open(path); // The bar says why not.
}

Result<DocumentPage *> MainWindow::openDemo()
{
    const Result<QString> path =
        makeDemo(m_demoFolders.emplace_back(QDir::tempPath() + "/capsule-demo-XXXXXX"_L1).path());
    if (!path)
        m_notices->post({Tone::Error, Tr::tr("No demo"), path.error().message});
    return path.and_then([this](const QString &capsule) { return open(capsule); });
}

void MainWindow::askToOpen(bool isFolder)
{
    const QString start = currentPage() ? currentPage()->document().project().root : QDir::currentPath();
    auto *dialog = new QFileDialog(this, isFolder ? Tr::tr("Open a project folder") : Tr::tr("Open a file"), start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(isFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!isFolder) {
        dialog->setNameFilter(Tr::tr("Markdown (*.md);;All files (*)"));
        dialog->setFilter(dialog->filter() | QDir::Hidden); // Capsules often live in .agent/ or .claude/.
    }
    connect(dialog, &QFileDialog::filesSelected, this, &MainWindow::openEach);
    dialog->open();
}

void MainWindow::askForNew(QString folder)
{
    if (folder.isEmpty())
        folder = currentPage() ? currentPage()->document().project().root : QDir::currentPath();
    askForNewCapsule(this, QFileInfo(folder).absoluteFilePath(), [this](const Format &format, const QString &path) {
        if (DocumentPage *open = pageFor(path)) {
            m_tabs->setCurrentWidget(open);
            return;
        }
        DocumentPage *page = addPage({.path = path});
        page->document().startWith(newCapsuleText(format, path));
        page->revealFirstGap();
    });
}

DocumentPage *MainWindow::addPage(const Snapshot &disk)
{
    auto *page = new DocumentPage(disk, [this](const QString &path) {
        DocumentPage *other = pageFor(path);
        return other && other != currentPage() && other->document().isModified();
    });
    connect(page, &DocumentPage::stateChanged, this, &MainWindow::followCurrentPage);
    connect(page, &DocumentPage::fileRequested, this, &MainWindow::open);
    connect(&page->document(), &Document::saved, this, [this, page] { remember(page->document().path()); });

    const int index = m_tabs->addTab(page, {});
    QPushButton *close = makeButton(u"✕"_s, [this, page] { closePage(page); }, ButtonLook::Link);
    close->setAccessibleName(Tr::tr("Close the tab"));
    close->setFocusPolicy(Qt::NoFocus);
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, close);
    m_tabs->setCurrentIndex(index);
    m_notices->hide();
    if (m_memory == Memory::Remembers)
        showDrafts();
    return page;
}

void MainWindow::remember(const QString &path)
{
    const bool isDemo =
        std::ranges::any_of(m_demoFolders, [&](const QTemporaryDir &folder) { return isInside(path, folder.path()); });
    if (m_memory == Memory::Forgets || isDemo)
        return;
    m_preferences.addRecentFile(path);
    m_home->setRecentFiles(m_preferences.recentFiles());
}

void MainWindow::showDrafts()
{
    const QList<KeptCopy> drafts = abandonedDrafts();
    m_home->setDrafts(drafts);
    if (drafts.isEmpty() || !currentPage())
        return;
    const KeptCopy &draft = drafts.first();
    m_notices->post(
        {Tone::Warning,
         Tr::tr("Unsaved edits"),
         Tr::tr("The editor stopped before your edits to %1 were saved.").arg(QDir::toNativeSeparators(draft.path)),
         {{Tr::tr("Show all"), [this] { showHome(); }}, {Tr::tr("Recover"), [this, draft] { recover(draft); }, true}}});
}

void MainWindow::recover(const KeptCopy &draft)
{
    DocumentPage *page = pageFor(draft.path);
    if (page && page->document().isModified()) {
        m_notices->post(
            {Tone::Error, Tr::tr("Not recovered"),
             Tr::tr("%1 is open with other unsaved edits. Save or close it first.").arg(shortNameOf(draft.path))});
        return;
    }
    // A file that has gone, or cannot be read, still gets its text back.
    page = page ? page : addPage(readSnapshot(draft.path).value_or(Snapshot{.path = draft.path}));
    m_tabs->setCurrentWidget(page);
    page->flow().recover(draft);
    QList<KeptCopy> others = abandonedDrafts();
    others.removeIf([&](const KeptCopy &other) { return other.file == draft.file; });
    m_home->setDrafts(others);
    m_notices->hide();
}

void MainWindow::closePage(DocumentPage *page, const std::function<void()> &then)
{
    const auto finish = [this, page, then] {
        removePage(page);
        if (then)
            then();
    };
    if (!page->document().isModified()) {
        finish();
        return;
    }
    m_tabs->setCurrentWidget(page);
    auto *box = new QMessageBox(QMessageBox::Warning, Tr::tr("Unsaved edits"), {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(Tr::tr("Save the edits to %1 before closing?").arg(shortNameOf(page->document().path())));
    box->setDefaultButton(QMessageBox::Save);
    box->button(QMessageBox::Discard)->setText(Tr::tr("&Discard the edits"));
    connect(box, &QMessageBox::finished, page, [page, finish](int answer) {
        if (answer == QMessageBox::Discard || (answer == QMessageBox::Save && page->flow().save()))
            finish();
    });
    box->open();
}

void MainWindow::removePage(DocumentPage *page)
{
    m_tabs->removeTab(m_tabs->indexOf(page));
    page->disconnect(this);
    page->deleteLater();
}

void MainWindow::showHome()
{
    m_tabs->setCurrentWidget(m_home);
    m_notices->hide();
}

DocumentPage *MainWindow::currentPage() const
{
    return qobject_cast<DocumentPage *>(m_tabs->currentWidget());
}

QList<DocumentPage *> MainWindow::pages() const
{
    QList<DocumentPage *> all;
    for (int i = 1; i < m_tabs->count(); ++i)
        all += static_cast<DocumentPage *>(m_tabs->widget(i));
    return all;
}

DocumentPage *MainWindow::pageFor(const QString &path) const
{
    const QList<DocumentPage *> all = pages();
    const auto found = std::ranges::find_if(
        all, [&](DocumentPage *page) { return resolvedPath(page->document().path()) == resolvedPath(path); });
    return found == all.end() ? nullptr : *found;
}

void MainWindow::followCurrentPage()
{
    for (DocumentPage *page : pages()) {
        const int index = m_tabs->indexOf(page);
        const QString title = withoutMnemonic(page->name()) + (page->document().isModified() ? u" ●"_s : QString());
        if (m_tabs->tabText(index) != title) {
            m_tabs->setTabText(index, title);
            m_tabs->setTabToolTip(index, plainToolTip(QDir::toNativeSeparators(page->document().path())));
        }
    }
    DocumentPage *page = currentPage();
    setWindowTitle(page ? Tr::tr("%1[*] — Capsule Editor").arg(page->name().replace("[*]"_L1, "[*][*]"_L1))
                        : Tr::tr("Capsule Editor"));
    setWindowModified(page && page->document().isModified());
    m_menus->refresh();
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange || !isActiveWindow())
        return;
    // Watchers miss changes on network drives, and know nothing of the files that a capsule names.
    for (DocumentPage *page : pages()) {
        page->document().checkDisk();
        page->inspector().verify();
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const QList<DocumentPage *> all = pages();
    if (const auto unsaved =
            std::ranges::find_if(all, [](DocumentPage *page) { return page->document().isModified(); });
        unsaved != all.end()) {
        event->ignore();
        closePage(*unsaved, [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
    } else if (m_memory == Memory::Remembers) {
        m_preferences.setWindowGeometry(saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            openEach({url.toLocalFile()});
    }
}

} // namespace capsule
