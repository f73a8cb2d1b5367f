#include "model/base/tr.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QDialogButtonBox>

namespace capsule {

QDialog *askToSave(QWidget *parent, const QString &name, const std::function<void(bool)> &close)
{
    constexpr int discarded = QDialog::Accepted + 1;
    auto *sheet = new Sheet(Tr::tr("Unsaved edits"), Tr::tr("Save the edits to %1 before closing?").arg(name),
                            Tr::tr("Save"), parent);
    auto *discard = new Button({}, [sheet] { sheet->done(discarded); });
    discard->setText(Tr::tr("&Discard the edits"));
    sheet->buttons()->addButton(discard, QDialogButtonBox::DestructiveRole);
    QObject::connect(sheet, &QDialog::finished, parent, [close](int answer) {
        if (answer != QDialog::Rejected)
            close(answer == QDialog::Accepted);
    });
    sheet->acceptButton()->setFocus();
    sheet->open();
    return sheet;
}

} // namespace capsule
