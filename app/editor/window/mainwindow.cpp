#include "app/editor/window/mainwindow.h"

#include "app/editor/window/windowcommands.h"
#include "model/base/tr.h"
#include "widgets/controls/taborder.h"

#include <QCloseEvent>
#include <QMimeData>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

MainWindow::MainWindow(Preferences &preferences, QWidget *parent)
    : QMainWindow(parent)
    , m_area(preferences)
    , m_recovery(m_area)
    , m_menus(menuBar(), m_area)
{
    setAcceptDrops(true);
    setCentralWidget(&m_area);
    resize(1280, 800);
    connect(&m_area, &TabArea::stateChanged, &m_menus, [this] { showState(); });
    connect(&m_area, &TabArea::fileOpened, &m_recovery, &RecoveryFlow::offerDrafts);
    connect(&m_area, &TabArea::openRequested, this, [this] { askToOpenFiles(m_area); });
    connect(&m_area, &TabArea::createRequested, this, [this](const QString &folder) { askToCreate(m_area, folder); });
    showState();
}

void MainWindow::showState()
{
    FileTab *tab = m_area.currentTab();
    setWindowTitle(tab ? Tr::tr("%1[*] — Capsule Editor").arg(tab->name().replace("[*]"_L1, "[*][*]"_L1))
                       : Tr::tr("Capsule Editor"));
    setWindowModified(tab && tab->document().isModified());
    m_menus.refresh();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return stepTabFocus(this, next);
}

void MainWindow::showEvent(QShowEvent *event)
{
    QMainWindow::showEvent(event);
    if (!m_area.currentTab() && !event->spontaneous())
        m_area.focusCurrentTab();
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange || !isActiveWindow())
        return;
    for (FileTab *tab : m_area.tabs())
        tab->refresh();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const Arrangement last = std::exchange(m_beforeQuitting, {}).value_or(m_area.arrangement());
    const QList<FileTab *> all = m_area.tabs();
    const auto unsaved = std::ranges::find_if(all, [](FileTab *tab) { return tab->document().isModified(); });
    if (unsaved == all.end()) {
        m_area.preferences().setArrangement(last);
        return;
    }
    event->ignore();
    m_area.closeTab(*unsaved, [this, last] {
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
    std::ignore = m_area.openEach(paths);
}

} // namespace capsule
