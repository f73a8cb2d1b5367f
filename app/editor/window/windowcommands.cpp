#include "app/editor/window/windowcommands.h"

#include "app/editor/page/commands.h"
#include "app/editor/window/mainwindow.h"
#include "model/base/tr.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointer>

namespace capsule {
namespace {

QString folderInUse(const MainWindow &window)
{
    if (DocumentPage *page = window.currentPage())
        return page->document().project().root;
    // A start from the desktop has no meaningful working folder.
    const QString current = QDir::currentPath();
    return git::workTreeOf(current).isEmpty() ? window.preferences().boardFolders().value(0, QDir::homePath())
                                              : current;
}

void askToOpen(MainWindow &window, const QString &title, QFileDialog::FileMode mode)
{
    QFileDialog *dialog = makeFileDialog(&window, title, folderInUse(window), mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, &window, &MainWindow::openEach);
    dialog->open();
}

} // namespace

void askToOpenFiles(MainWindow &window)
{
    askToOpen(window, Tr::tr("Open a file"), QFileDialog::ExistingFiles);
}

void askToOpenFolder(MainWindow &window)
{
    askToOpen(window, Tr::tr("Open a project folder"), QFileDialog::Directory);
}

void askToCreate(MainWindow &window, const QString &folder)
{
    askForNewCapsule(&window, folder.isEmpty() ? folderInUse(window) : QFileInfo(folder).absoluteFilePath(),
                     [&window](const Format &format, const QString &path) { window.create(format, path); });
}

void editPreferences(MainWindow &window)
{
    const QPointer<DocumentPage> page = window.currentPage();
    askForPreferences(&window, window.preferences().appearance(), page ? &page->document().project() : nullptr,
                      [&window, page](const Appearance &appearance, ScreenSize screen) {
                          if (page && screen != page->document().project().settings.screen)
                              applySetting(*page, setScreenSize(page->document().project(), screen));
                          window.preferences().setAppearance(appearance);
                          emit window.appearanceChanged();
                      });
}

void showAbout(MainWindow &window)
{
    const QStringList paragraphs{
        Tr::tr("Capsule Editor %1, under the MIT licence.").arg(QApplication::applicationVersion()),
        Tr::tr("The capsule format follows the Session Handoff Protocol of YourVisionYourCreation LLC (CC BY 4.0)."),
        Tr::tr("The Chinese, Spanish and German texts are machine-translated.")};
    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Capsule Editor"), paragraphs.join(u"\n\n"),
                                QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->open();
}

} // namespace capsule
