#include "model/base/tr.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"
#include "widgets/diff/previewpane.h"

namespace capsule {

QDialog *askToApplyFix(QWidget *parent, const QString &label, const QString &fileName, const Masked<TextDiff> &change,
                       const std::function<void()> &apply)
{
    auto *sheet = new Sheet(label, Tr::tr("This removes the lines below. Undo brings them back."), label, parent);
    auto *preview = new PreviewPane;
    preview->addFile(fileName, change);
    sheet->body()->addWidget(preview, 1);
    QObject::connect(sheet, &QDialog::accepted, parent, apply);
    sheet->resizeWithin(760, 560);
    sheet->open();
    return sheet;
}

} // namespace capsule
