#include "app/editor/window/windowcommands.h"

#include "model/base/tr.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointer>

namespace capsule {
namespace {

QString folderInUse(const TabArea &area)
{
    if (FileTab *tab = area.currentTab())
        return tab->document().project().root;
    // A start from the desktop has no meaningful working folder.
    const QString current = QDir::currentPath();
    return git::workTreeOf(current).isEmpty() ? area.preferences().boardFolders().value(0, QDir::homePath()) : current;
}

void askToOpen(TabArea &area, const QString &title, QFileDialog::FileMode mode)
{
    QFileDialog *dialog = makeFileDialog(&area, title, folderInUse(area), mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, &area, &TabArea::openEach);
    dialog->open();
}

} // namespace

void askToOpenFiles(TabArea &area)
{
    askToOpen(area, Tr::tr("Open a file"), QFileDialog::ExistingFiles);
}

void askToOpenFolder(TabArea &area)
{
    askToOpen(area, Tr::tr("Open a project folder"), QFileDialog::Directory);
}

void askToCreate(TabArea &area, const QString &folder)
{
    askForNewCapsule(&area, folder.isEmpty() ? folderInUse(area) : QFileInfo(folder).absoluteFilePath(),
                     [&area](const Format &format, const QString &path) { area.create(format, path); });
}

void editPreferences(TabArea &area)
{
    const QPointer<FileTab> tab = area.currentTab();
    askForPreferences(&area, area.preferences().appearance(), tab ? &tab->document().project() : nullptr,
                      [&area, tab](const Appearance &appearance, ScreenSize screen) {
                          if (tab && screen != tab->document().project().settings.screen)
                              tab->commands().applySetting(setScreenSize(tab->document().project(), screen));
                          area.preferences().setAppearance(appearance);
                      });
}

void showAbout(TabArea &area)
{
    const QStringList paragraphs{
        Tr::tr("Capsule Editor %1, under the MIT licence.").arg(QApplication::applicationVersion()),
        Tr::tr("The capsule format follows the Session Handoff Protocol of YourVisionYourCreation LLC (CC BY 4.0)."),
        Tr::tr("The Chinese, Spanish and German texts are machine-translated.")};
    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Capsule Editor"), paragraphs.join(u"\n\n"),
                                QMessageBox::Close, &area);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->open();
}

} // namespace capsule
