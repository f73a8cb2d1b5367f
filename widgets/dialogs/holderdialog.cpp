#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QLineEdit>

namespace capsule {

QDialog *askForHolder(QWidget *parent, const Secret &secret, const std::function<void(const QString &)> &redact)
{
    auto *sheet = new Sheet(Tr::tr("Redact"),
                            Tr::tr("Who holds this value, or where is it kept? The next agent will know whom to ask."),
                            Tr::tr("Redact"), parent);
    auto *holder = new QLineEdit;
    holder->setAccessibleName(Tr::tr("Holder"));
    holder->setPlaceholderText(Tr::tr("the operator"));
    QLabel *preview = wrappedLabel(redaction(secret).replacement, Tone::Muted);
    sheet->body()->addWidget(holder);
    sheet->body()->addWidget(preview);
    QObject::connect(holder, &QLineEdit::textChanged, preview,
                     [=](const QString &text) { preview->setText(redaction(secret, text).replacement); });
    QObject::connect(sheet, &QDialog::accepted, parent, [=] { redact(holder->text()); });
    holder->setFocus();
    sheet->open();
    return sheet;
}

} // namespace capsule
