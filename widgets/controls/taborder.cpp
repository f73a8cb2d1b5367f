#include "widgets/controls/taborder.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QSplitter>

#include <algorithm>

namespace capsule {
namespace {

QWidgetList widgetsIn(const QLayout *layout)
{
    QList<QLayoutItem *> items;
    for (int i = 0; layout && i < layout->count(); ++i)
        items += layout->itemAt(i);
    // A grid keeps its items in the order in which they were added.
    if (const auto *grid = qobject_cast<const QGridLayout *>(layout)) {
        std::ranges::stable_sort(items, {}, [grid](const QLayoutItem *item) {
            std::pair<int, int> cell;
            int span = 0;
            grid->getItemPosition(grid->indexOf(item), &cell.first, &cell.second, &span, &span);
            return cell;
        });
    }
    QWidgetList widgets;
    for (QLayoutItem *item : std::as_const(items))
        widgets += item->widget() ? QWidgetList{item->widget()} : widgetsIn(item->layout());
    return widgets;
}

QWidgetList childrenAsLaidOut(const QWidget *parent)
{
    QWidgetList children = widgetsIn(parent->layout());
    const auto *splitter = qobject_cast<const QSplitter *>(parent);
    for (int i = 0; splitter && i < splitter->count(); ++i)
        children += splitter->widget(i);
    const QSet<QWidget *> placed(children.cbegin(), children.cend());
    for (QWidget *child : parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!placed.contains(child))
            children += child;
    }
    return children;
}

/// `from` is listed even if it is no stop, to mark its place.
void collectTabStops(const QWidget *parent, const QWidget *from, QWidgetList &stops)
{
    for (QWidget *child : childrenAsLaidOut(parent)) {
        // A panel that is collapsed has no width.
        if (!child->isVisible() || child->isWindow() || child->width() == 0)
            continue;
        if (child == from || (child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) && !child->focusProxy()))
            stops += child;
        collectTabStops(child, from, stops);
    }
}

} // namespace

QWidget *tabStopBeside(QWidget *from, bool isNext)
{
    QWidgetList stops;
    collectTabStops(from->window(), from, stops);
    if (stops.isEmpty())
        return nullptr;
    const qsizetype index = stops.indexOf(from);
    return isNext ? stops.value(index + 1, stops.first()) : stops.value(index - 1, stops.last());
}

bool stepTabFocus(QWidget *window, bool isNext)
{
    QWidget *stop = tabStopBeside(window->focusWidget() ? window->focusWidget() : window, isNext);
    if (!stop)
        return false;
    window->setAttribute(Qt::WA_KeyboardFocusChange); // Styles draw the focus only after this.
    stop->setFocus(isNext ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget *holder = stop->parentWidget(); holder && holder != window; holder = holder->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(holder))
            area->ensureWidgetVisible(stop);
    }
    return true;
}

} // namespace capsule
