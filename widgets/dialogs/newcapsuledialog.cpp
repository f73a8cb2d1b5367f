#include "model/base/tr.h"
#include "model/creation/newfiles.h"
#include "model/formats/formats.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace capsule {

QDialog *askForNewCapsule(QWidget *parent, const QString &folder,
                          const std::function<void(const Format &, const QString &)> &create)
{
    auto *sheet = new Sheet(Tr::tr("New capsule"),
                            Tr::tr("It is anchored to the project's present commit, and written when you first save."),
                            Tr::tr("Create"), parent);
    auto *project = new QLineEdit(QDir::toNativeSeparators(folder));
    project->setObjectName(u"newFolder"_s);
    project->setAccessibleName(Tr::tr("Project folder"));
    auto *format = new QComboBox;
    format->setObjectName(u"newFormat"_s);
    for (const Format &each : formats())
        format->addItem(nameOf(each));
    auto *name = new QLineEdit(formats().first().usualPath);
    name->setObjectName(u"newName"_s);
    QLabel *problem = wrappedLabel({}, Tone::Error);

    QHBoxLayout *projectRow = makeRow(nullptr, {}, 8);
    projectRow->addWidget(project, 1);
    projectRow->addWidget(new Button(Tr::tr("Choose…"), [sheet, project] {
        QFileDialog *dialog = makeFileDialog(sheet, Tr::tr("Project folder"), project->text(), QFileDialog::Directory);
        QObject::connect(dialog, &QFileDialog::fileSelected, project, &QLineEdit::setText);
        dialog->open();
    }));
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Project folder"), projectRow);
    form->addRow(Tr::tr("&Format"), format);
    form->addRow(Tr::tr("File &name"), name);
    sheet->body()->addLayout(form);
    sheet->body()->addWidget(problem);

    const auto validate = [=] {
        Result<QString> path = newCapsulePath(project->text(), name->text());
        problem->setText(path ? QString() : path.error().message);
        sheet->acceptButton()->setEnabled(path.has_value());
        return path;
    };
    QObject::connect(project, &QLineEdit::textChanged, sheet, validate);
    QObject::connect(name, &QLineEdit::textChanged, sheet, validate);
    QObject::connect(format, &QComboBox::currentIndexChanged, name,
                     [name](int index) { name->setText(formats().at(index).usualPath); });
    QObject::connect(sheet, &QDialog::accepted, parent, [=] {
        if (const Result<QString> path = validate())
            create(formats().at(format->currentIndex()), *path);
    });
    std::ignore = validate();
    project->setFocus();
    project->selectAll();
    sheet->open();
    return sheet;
}

} // namespace capsule
