#include "widgets/controls/popups.h"

#include "model/document/document.h"

namespace capsule {

QMenu *makePopup(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    return menu;
}

QMenu *makePopup(QWidget *parent, const Document &document)
{
    QMenu *menu = makePopup(parent);
    QObject::connect(&document, &Document::textChanged, menu, &QMenu::close);
    return menu;
}

void closeOnChange(QDialog *dialog, const Document &document)
{
    QObject::connect(&document, &Document::changedOutside, dialog, [dialog] {
        if (dialog->isVisible())
            dialog->reject();
    });
}

QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const QString &start, QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::Directory) {
        dialog->setOption(QFileDialog::ShowDirsOnly);
    } else {
        dialog->setNameFilter(Tr::tr("Markdown (*.md);;All files (*)"));
        dialog->setFilter(dialog->filter() | QDir::Hidden); // Capsules often live in .agent/ or .claude/.
    }
    return dialog;
}

} // namespace capsule
