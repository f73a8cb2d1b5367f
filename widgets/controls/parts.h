#pragma once

#include "widgets/controls/button.h"
#include "widgets/controls/frame.h"
#include "widgets/controls/label.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QWheelEvent>

class QLineEdit;

// The small pieces that all views are made of.

namespace capsule {

/// A widget whose height follows from its width. Qt's own size hint would wrap all its text at a width that it
/// never gets.
template <typename Widget>
class Flowing : public Widget {
public:
    using Widget::Widget;

    QSize sizeHint() const override { return this->layout() ? this->layout()->sizeHint() : Widget::sizeHint(); }
};

/// A combo box or a spin box in a page that scrolls. The wheel scrolls the page, and changes nothing.
template <typename Box>
class WheelProof : public Box {
public:
    WheelProof() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

QVBoxLayout *makeColumn(QWidget *parent, QMargins margins = {}, int spacing = 0);
QHBoxLayout *makeRow(QWidget *parent, QMargins margins = {}, int spacing = 0);
/// Makes a scroll area hold a column that grows downwards, and returns that column.
QVBoxLayout *scrollingColumn(QScrollArea *area, QMargins margins, int spacing);
/// A layout would show them only later. This is for when their height is needed now.
void showNewChildren(const QWidget *parent);
/// Hides and deletes all that a layout holds.
void clearLayout(QLayout *layout);

/// `name` is its hint, and what a screen reader calls it.
QLineEdit *namedLineEdit(const QString &objectName, const QString &name);

bool isEnter(const QKeyEvent *event);

/// Has a screen reader say something that appeared away from the focus.
void announce(QWidget *source, const QString &text);

/// Text for a tool tip, which would otherwise be taken for HTML if it looked like it.
QString plainToolTip(const QString &text);
QString timeAgo(const QDateTime &time);
/// "3 May 2026", in the order of the user's language.
QString dayOf(const QDateTime &time);

} // namespace capsule
