#include "widgets/controls/pane.h"

#include "widgets/controls/parts.h"

#include <QEvent>
#include <QPainter>

namespace capsule {

Pane::Pane(const QString &accessibleName, QMargins margins, QWidget *parent)
    : QScrollArea(parent)
    , m_column(scrollingColumn(this, margins, 10))
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::Box);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The outline's corners lie behind these.
    viewport()->setAutoFillBackground(false);
    widget()->setAutoFillBackground(false);
}

bool Pane::event(QEvent *event)
{
    if (event->type() != QEvent::Paint)
        return QScrollArea::event(event);
    if (hasFocus()) {
        QPainter painter(this);
        paintBox(painter, rect(), 8, Qt::transparent, colorOf(Tone::Accent));
    }
    return true;
}

} // namespace capsule
