#include "app/editor/window/paletteentries.h"

#include "model/base/tr.h"
#include "model/outline/spans.h"

#include <QMenu>
#include <QPointer>

namespace capsule {
namespace {

using PaletteEntries = QList<CommandPalette::Entry>;

PaletteEntries sectionEntries(FileTab *tab)
{
    PaletteEntries entries;
    const Outline &outline = tab->document().outline();
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        const auto reveal = [tab = QPointer(tab), offset = outline.sections[s].heading.end] {
            if (tab)
                tab->page().reveal({offset, offset});
        };
        entries.append({withoutMarkers(outline.nameOf(s)), Tr::tr("Section"), reveal});
    }
    return entries;
}

PaletteEntries commandEntries(const QAction *menu)
{
    PaletteEntries entries;
    for (QAction *action : menu->menu()->actions()) {
        if (!action->isEnabled() || action->isSeparator())
            continue;
        if (action->menu())
            entries += commandEntries(action);
        else
            entries.append({labelOf(action), labelOf(menu), [action = QPointer(action)] {
                                if (action)
                                    action->trigger();
                            }});
    }
    return entries;
}

PaletteEntries fileEntries(TabArea &area)
{
    QStringList paths = area.preferences().recentFiles();
    for (const BoardRow &row : area.boardFlow().board().rows()) {
        if (row.hasCapsule)
            paths += row.path;
    }
    paths.removeDuplicates();
    PaletteEntries entries;
    for (const QString &path : std::as_const(paths))
        entries.append({shortNameOf(path), Tr::tr("Open"), [&area, path] { std::ignore = area.open(path); }});
    return entries;
}

} // namespace

PaletteEntries paletteEntries(TabArea &area, const QList<QAction *> &menus)
{
    PaletteEntries entries = area.currentTab() ? sectionEntries(area.currentTab()) : PaletteEntries();
    for (const QAction *menu : menus)
        entries += commandEntries(menu);
    return entries + fileEntries(area);
}

} // namespace capsule
