#include "model/base/language.h"
#include "model/base/tr.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Its first entry stands for an empty value.
QComboBox *makeChoice(const QString &name, const QList<std::pair<QString, QString>> &labelsAndValues,
                      const QString &value)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->addItem(Tr::tr("As the system"), QString());
    for (const auto &[label, each] : labelsAndValues)
        box->addItem(label, each);
    box->setCurrentIndex(std::max(0, box->findData(value)));
    return box;
}

QComboBox *makeFontChoice(const QString &name, const QString &family, bool isFixedPitch)
{
    QList<std::pair<QString, QString>> families;
    for (const QString &each : QFontDatabase::families()) {
        if (!QFontDatabase::isPrivateFamily(each) && (!isFixedPitch || QFontDatabase::isFixedPitch(each)))
            families.append({each, each});
    }
    return makeChoice(name, families, family);
}

QSpinBox *makeNumber(const QString &name, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(std::min(least, value), std::max(most, value));
    box->setValue(value);
    return box;
}

} // namespace

QDialog *askForPreferences(QWidget *parent, const Appearance &appearance, const Project *project,
                           const std::function<void(const Appearance &, ScreenSize)> &apply)
{
    auto *sheet =
        new Sheet(Tr::tr("Preferences"), Tr::tr("A new language or font opens the window again, with its tabs."),
                  Tr::tr("Apply"), parent);
    QComboBox *theme = makeChoice(u"theme"_s, {{Tr::tr("Light"), {}}, {Tr::tr("Dark"), {}}}, {});
    theme->setCurrentIndex(int(appearance.theme));
    QList<std::pair<QString, QString>> names;
    for (const Language &each : languages())
        names.append(
            {each.isMachineTranslated ? Tr::tr("%1 (machine-translated)").arg(each.name) : each.name, each.code});
    QComboBox *language = makeChoice(u"language"_s, names, appearance.language);
    QComboBox *textFont = makeFontChoice(u"textFont"_s, appearance.fonts.text, false);
    QComboBox *codeFamily = makeFontChoice(u"codeFont"_s, appearance.fonts.code, true);
    const int presentSize = qRound(QApplication::font().pointSizeF());
    QSpinBox *size = makeNumber(u"fontSize"_s, 7, 24, appearance.fonts.size > 0 ? appearance.fonts.size : presentSize);
    const ScreenSize screen = project ? project->settings.screen : ScreenSize();
    QSpinBox *lines = makeNumber(u"screenLines"_s, 10, 1000, screen.lines);
    QSpinBox *columns = makeNumber(u"screenColumns"_s, 40, 1000, screen.columns);
    lines->setEnabled(project != nullptr);
    columns->setEnabled(project != nullptr);

    auto *form = new QFormLayout;
    form->addRow(Tr::tr("&Theme"), theme);
    form->addRow(Tr::tr("&Language"), language);
    form->addRow(Tr::tr("&Font"), textFont);
    form->addRow(Tr::tr("Font for &source"), codeFamily);
    form->addRow(Tr::tr("Font si&ze"), size);
    form->addItem(new QSpacerItem(0, 8));
    form->addRow(captionLabel(Tr::tr("One screen")));
    form->addRow(wrappedLabel(project ? Tr::tr("The limit for files in the capsule format; other formats have their "
                                               "own. It is kept in %1, so that hooks and CI use it too.")
                                            .arg(QDir(project->root).dirName() + "/.capsule.json"_L1)
                                      : Tr::tr("Each project has its own size. Open one of its files to change it."),
                              Tone::Muted));
    form->addRow(Tr::tr("Li&nes"), lines);
    form->addRow(Tr::tr("&Columns"), columns);
    sheet->body()->addLayout(form);

    QObject::connect(sheet, &QDialog::accepted, parent, [=] {
        const bool keepsSystemSize = appearance.fonts.size == 0 && size->value() == presentSize;
        apply({Theme(theme->currentIndex()),
               language->currentData().toString(),
               {textFont->currentData().toString(), codeFamily->currentData().toString(),
                keepsSystemSize ? 0 : size->value()}},
              {lines->value(), columns->value()});
    });
    theme->setFocus();
    sheet->open();
    return sheet;
}

} // namespace capsule
