#include "model/base/tr.h"
#include "widgets/controls/rowlist.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

ListRow shortcutRow(const QString &what, const QKeySequence &keys)
{
    return {.title = what, .badges = {{keys.toString(QKeySequence::NativeText), Tone::Plain}}, .indent = 1};
}

QList<ListRow> formShortcuts()
{
    return {{.title = Tr::tr("In the form"), .tone = Tone::Accent},
            shortcutRow(Tr::tr("Add an item or a row, or split the item"), Qt::Key_Return),
            shortcutRow(Tr::tr("Start a line within the item"), Qt::SHIFT | Qt::Key_Return),
            shortcutRow(Tr::tr("Join with the item above, or remove an empty one"), Qt::Key_Backspace),
            shortcutRow(Tr::tr("Move the item up"), Qt::ALT | Qt::Key_Up),
            shortcutRow(Tr::tr("Move the item down"), Qt::ALT | Qt::Key_Down),
            shortcutRow(Tr::tr("Open the item's menu"), Qt::Key_Menu),
            shortcutRow(Tr::tr("Select several items"), Qt::SHIFT | Qt::Key_Down),
            shortcutRow(Tr::tr("Tick the selected items"), Qt::Key_Space),
            shortcutRow(Tr::tr("Open the path, commit or address"), Qt::ALT | Qt::Key_Return),
            {.title = Tr::tr("In the form and the source"), .tone = Tone::Accent},
            shortcutRow(Tr::tr("Bold"), Qt::CTRL | Qt::Key_B),
            shortcutRow(Tr::tr("Italics"), Qt::CTRL | Qt::Key_I),
            shortcutRow(Tr::tr("Code"), Qt::CTRL | Qt::Key_E),
            shortcutRow(Tr::tr("Indent"), Qt::CTRL | Qt::Key_BracketRight),
            shortcutRow(Tr::tr("Outdent"), Qt::CTRL | Qt::Key_BracketLeft),
            shortcutRow(Tr::tr("Leave the source"), QKeySequence(Qt::Key_Escape, Qt::Key_Tab)),
            {.title = Tr::tr("In Catch up"), .tone = Tone::Accent},
            shortcutRow(Tr::tr("Next statement"), Qt::Key_Down),
            shortcutRow(Tr::tr("Tick off"), Qt::Key_T),
            shortcutRow(Tr::tr("Update"), Qt::Key_U),
            shortcutRow(Tr::tr("Edit"), Qt::Key_E),
            shortcutRow(Tr::tr("Remove"), Qt::Key_Delete),
            shortcutRow(Tr::tr("Still true"), Qt::Key_S),
            shortcutRow(Tr::tr("Open the commit"), Qt::Key_C),
            {.title = Tr::tr("In Migrate and Commit"), .tone = Tone::Accent},
            shortcutRow(Tr::tr("Go ahead"), Qt::CTRL | Qt::Key_Return)};
}

} // namespace

QDialog *showShortcuts(QWidget *parent, const QList<QAction *> &menus)
{
    QList<ListRow> rows;
    for (const QAction *menu : menus) {
        rows.append({.title = labelOf(menu), .tone = Tone::Accent});
        for (const QAction *action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                rows += shortcutRow(labelOf(action), action->shortcut());
        }
    }
    auto *sheet = new Sheet(Tr::tr("Keyboard shortcuts"), Tr::tr("Tab reaches every control, and Space presses it."),
                            Tr::tr("Close"), parent);
    sheet->rejectButton()->hide();
    auto *list = new RowList(Tr::tr("Keyboard shortcuts"), RowList::Height::OneLine);
    list->setObjectName(u"shortcuts"_s);
    list->setRows(formShortcuts() + rows);
    sheet->body()->addWidget(list, 1);
    list->setFocus();
    sheet->resizeWithin(520, 680);
    sheet->open();
    return sheet;
}

} // namespace capsule
