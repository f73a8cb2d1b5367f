#include "app/editor/window/mainwindow.h"

#include "app/editor/window/menus.h"
#include "app/editor/window/windowcommands.h"
#include "model/base/tr.h"
#include "model/creation/demo.h"
#include "model/creation/newfiles.h"
#include "model/project/discovery.h"
#include "widgets/board/boardpage.h"
#include "widgets/controls/taborder.h"
#include "widgets/controls/tabstrip.h"
#include "widgets/dialogs/dialogs.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

MainWindow::MainWindow(Preferences &preferences, QWidget *parent)
    : QMainWindow(parent)
    , m_preferences(preferences)
    , m_notices(new NoticeBar(u"windowNotice"_s))
    , m_tabs(new TabStrip)
    , m_board(preferences, m_notices)
    , m_recovery(*this)
    , m_menus(new Menus(this))
{
    setAcceptDrops(true);
    m_tabs->addTab(m_board.tab(), u"⌂ "_s + Tr::tr("Board"));
    auto *central = new QWidget;
    QVBoxLayout *column = makeColumn(central);
    column->addWidget(m_notices);
    column->addWidget(m_tabs, 1);
    setCentralWidget(central);
    resize(1280, 800);

    connect(&m_board, &BoardFlow::pageMade, this, &MainWindow::connectBoard);
    connect(m_notices, &NoticeBar::focusReleased, this, &MainWindow::focusPage);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, [this](int index) {
        if (auto *page = qobject_cast<DocumentPage *>(m_tabs->widget(index)))
            closePage(page);
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        followCurrentPage();
        if (DocumentPage *page = currentPage())
            page->showView(page->view());
        else
            m_board.page()->resume();
    });
    followCurrentPage();
}

// The pages go first, since their signals lead back here.
MainWindow::~MainWindow()
{
    m_tabs->disconnect(this);
    qDeleteAll(pages());
}

void MainWindow::connectBoard(const BoardPage *board)
{
    connect(board, &BoardPage::newRequested, this, [this] { askToCreate(*this); });
    connect(board, &BoardPage::openRequested, this, [this] { askToOpenFiles(*this); });
    connect(board, &BoardPage::demoRequested, this, &MainWindow::openDemo);
    connect(board, &BoardPage::fileChosen, this, &MainWindow::open, Qt::QueuedConnection);
}

Result<DocumentPage *> MainWindow::open(const QString &fileOrFolder)
{
    const Result<QString> path = findCapsule(fileOrFolder);
    if (!path) {
        const auto addToBoard = [this, fileOrFolder] {
            m_board.addFolder(fileOrFolder);
            showBoard();
        };
        m_notices->post({Tone::Accent,
                         Tr::tr("No capsule"),
                         path.error().message,
                         {{Tr::tr("Look beneath it"), addToBoard},
                          {Tr::tr("Create one…"), [this, fileOrFolder] { askToCreate(*this, fileOrFolder); }, true}}});
        return std::unexpected(path.error());
    }
    if (DocumentPage *page = pageFor(*path)) {
        m_tabs->setCurrentWidget(page);
        return page;
    }
    const Result<Snapshot> disk = readForEditing(*path);
    if (!disk) {
        m_notices->post({Tone::Error, Tr::tr("Not opened"), disk.error().message});
        if (!QFileInfo::exists(*path))
            m_board.forget(*path);
        return std::unexpected(disk.error());
    }
    DocumentPage *page = addPage(*disk);
    showNewPage(page);
    m_board.remember(*path);
    m_preferences.setArrangement(arrangement()); // Not only at the end, so that it outlasts a crash.
    return page;
}

Result<> MainWindow::openEach(const QStringList &paths)
{
    std::optional<QString> failed;
    for (const QString &path : paths) {
        if (!open(path) && !failed)
            failed = path;
    }
    // Once more, since the files after it have taken its notice away.
    return failed ? open(*failed).transform([](DocumentPage *) {}) : Result<>();
}

DocumentPage *MainWindow::openAnyway(const QString &path)
{
    DocumentPage *page = pageFor(path);
    if (!page)
        page = addPage(readSnapshot(path).value_or(Snapshot{.path = path}));
    m_tabs->setCurrentWidget(page);
    return page;
}

Result<DocumentPage *> MainWindow::openDemo()
{
    const Result<QString> path = makeDemo();
    if (!path)
        m_notices->post({Tone::Error, Tr::tr("No demo"), path.error().message});
    return path.and_then([this](const QString &capsule) { return open(capsule); });
}

void MainWindow::create(const Format &format, const QString &path)
{
    if (DocumentPage *open = pageFor(path)) {
        m_tabs->setCurrentWidget(open);
        return;
    }
    DocumentPage *page = addPage({.path = path});
    page->document().startWith(newCapsuleText(format, path));
    showNewPage(page);
    page->revealFirstGap();
}

DocumentPage *MainWindow::addPage(const Snapshot &disk)
{
    auto *page = new DocumentPage(disk, [this](const QString &path) {
        DocumentPage *other = pageFor(path);
        return other && other != currentPage() && other->document().isModified();
    });
    page->setPanels(m_panels);
    connect(page, &DocumentPage::stateChanged, this, &MainWindow::followCurrentPage);
    connect(page, &DocumentPage::fileRequested, this, &MainWindow::open);
    connect(page, &DocumentPage::panelsMoved, this, [this](const QByteArray &panels) { m_panels = panels; });
    connect(&page->document(), &Document::saved, this, [this, page] {
        m_board.remember(page->document().path());
        closeOthersOnItsFile(page);
    });

    m_tabs->addClosableTab(page);
    return page;
}

void MainWindow::showNewPage(DocumentPage *page)
{
    m_tabs->setCurrentWidget(page);
    m_notices->hide();
    m_recovery.offerDrafts();
}

Arrangement MainWindow::arrangement() const
{
    Arrangement now{.current = currentPage() ? currentPage()->document().path() : QString(),
                    .geometry = saveGeometry(),
                    .panels = m_panels};
    for (DocumentPage *page : pages())
        now.tabs.append({page->document().path(), page->view()});
    return now;
}

void MainWindow::arrange(const Arrangement &arrangement)
{
    restoreGeometry(arrangement.geometry);
    m_panels = arrangement.panels;
    for (const Arrangement::Tab &tab : arrangement.tabs) {
        if (const Result<Snapshot> disk = readForEditing(tab.path); disk && !pageFor(tab.path))
            addPage(*disk)->setFirstView(tab.view);
    }
    if (DocumentPage *page = arrangement.current.isEmpty() ? nullptr : pageFor(arrangement.current))
        showNewPage(page);
    followCurrentPage();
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
    askToSave(page, shortNameOf(page->document().path()), [page, finish](bool saves) {
        if (!saves || page->flow().save())
            finish();
    });
}

void MainWindow::removePage(DocumentPage *page)
{
    m_tabs->removeTab(m_tabs->indexOf(page));
    page->disconnect(this);
    page->deleteLater();
    m_preferences.setArrangement(arrangement());
}

// Save as may have replaced a file that another tab shows.
void MainWindow::closeOthersOnItsFile(const DocumentPage *page)
{
    for (DocumentPage *other : pages()) {
        if (other != page && !other->document().isModified()
            && resolvedPath(other->document().path()) == resolvedPath(page->document().path()))
            removePage(other);
    }
}

bool MainWindow::saveAll()
{
    const QList<DocumentPage *> all = pages();
    const auto failed = std::ranges::find_if(
        all, [](DocumentPage *page) { return page->document().isModified() && !page->flow().save(); });
    if (failed != all.end())
        m_tabs->setCurrentWidget(*failed);
    return failed == all.end();
}

void MainWindow::showBoard()
{
    m_tabs->setCurrentIndex(0);
    m_notices->hide();
}

void MainWindow::focusPage()
{
    if (DocumentPage *page = currentPage())
        page->focusView();
    else
        m_board.page()->resume();
}

void MainWindow::stepTab(int direction)
{
    m_tabs->step(direction);
}

bool MainWindow::hasUnsavedEdits() const
{
    return std::ranges::any_of(pages(), [](DocumentPage *page) { return page->document().isModified(); });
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
        m_tabs->setTitle(m_tabs->indexOf(page), page->name() + (page->document().isModified() ? u" ●"_s : QString()),
                         QDir::toNativeSeparators(page->document().path()));
    }
    DocumentPage *page = currentPage();
    setWindowTitle(page ? Tr::tr("%1[*] — Capsule Editor").arg(page->name().replace("[*]"_L1, "[*][*]"_L1))
                        : Tr::tr("Capsule Editor"));
    setWindowModified(page && page->document().isModified());
    m_menus->refresh();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return stepTabFocus(this, next);
}

void MainWindow::showEvent(QShowEvent *event)
{
    QMainWindow::showEvent(event);
    if (!currentPage() && !event->spontaneous())
        focusPage();
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange || !isActiveWindow())
        return;
    for (DocumentPage *page : pages())
        page->refresh();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const Arrangement last = std::exchange(m_beforeQuitting, {}).value_or(arrangement());
    const QList<DocumentPage *> all = pages();
    const auto unsaved = std::ranges::find_if(all, [](DocumentPage *page) { return page->document().isModified(); });
    if (unsaved == all.end()) {
        m_preferences.setArrangement(last);
        return;
    }
    event->ignore();
    closePage(*unsaved, [this, last] {
        m_beforeQuitting = last;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    std::ignore = openEach(paths);
}

} // namespace capsule
