#include "model/base/tr.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

using namespace Qt::StringLiterals;

namespace capsule {

QDialog *askForRuleFile(QWidget *parent, const std::function<void(const QString &, const QStringList &)> &choose)
{
    auto *sheet = new Sheet(Tr::tr("New rule file"),
                            Tr::tr("Separate patterns with spaces. With none, the file is always loaded."),
                            Tr::tr("Create"), parent);
    auto *name = new QLineEdit;
    name->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"([\w-]+(\.md)?)"_s), name));
    name->setPlaceholderText(u"api"_s);
    auto *scopes = new QLineEdit;
    scopes->setPlaceholderText(u"src/api/**"_s);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("&Name in .claude/rules/"), name);
    form->addRow(Tr::tr("Only for these &paths"), scopes);
    sheet->body()->addLayout(form);
    sheet->acceptButton()->setEnabled(false);
    QObject::connect(name, &QLineEdit::textChanged, sheet,
                     [=] { sheet->acceptButton()->setEnabled(name->hasAcceptableInput()); });
    QObject::connect(sheet, &QDialog::accepted, parent, [=] {
        choose(name->text(), scopes->text().split(QRegularExpression(uR"(,?\s+)"_s), Qt::SkipEmptyParts));
    });
    name->setFocus();
    sheet->open();
    return sheet;
}

} // namespace capsule
