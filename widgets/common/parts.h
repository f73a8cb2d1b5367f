#pragma once

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <functional>

// The small pieces that all views are made of. resources/style.qss gives them their looks.

namespace capsule {

/// Shows its text as it is: never as HTML.
QLabel *plainLabel(const QString &text = {}, Tone tone = Tone::Plain);
/// The same, wrapped, and able to shrink.
QLabel *wrappedLabel(const QString &text = {}, Tone tone = Tone::Plain);
QLabel *titleLabel(const QString &text = {});
/// The small capitals above a list.
QLabel *captionLabel(const QString &text = {});
void setTone(QLabel *label, Tone tone);

enum class ButtonLook { Normal, Primary, Link, Chip, Segment };

/// A click leaves the focus where it is, so that nothing moves under the pointer. `onClick` runs after the
/// click has ended, so it may delete the button.
QPushButton *makeButton(const QString &text, std::function<void()> onClick, ButtonLook look = ButtonLook::Normal);

enum class FrameLook { Card, Ghost, Strip, Toolbar, Status, Inset, Rule, Segments };

void setLook(QFrame *frame, FrameLook look);
QFrame *makeFrame(FrameLook look);
void setTint(QFrame *frame, Tone tone);
/// Sets a property that the style sheet selects on.
void setStyleProperty(QWidget *widget, const char *name, const QVariant &value);

/// A widget whose height follows from its width. Qt's own size hint would wrap all its text at a width that it
/// never gets.
template <typename Widget>
class Flowing : public Widget {
public:
    using Widget::Widget;

    QSize sizeHint() const override { return this->layout() ? this->layout()->sizeHint() : Widget::sizeHint(); }
};

QVBoxLayout *makeColumn(QWidget *parent, QMargins margins = {}, int spacing = 0);
QHBoxLayout *makeRow(QWidget *parent, QMargins margins = {}, int spacing = 0);
/// Makes a scroll area hold a column that grows downwards, and returns that column.
QVBoxLayout *scrollingColumn(QScrollArea *area, QMargins margins, int spacing);
/// Hides and deletes all that a layout holds.
void clearLayout(QLayout *layout);

/// Has a screen reader say something that appeared away from the focus.
void announce(QWidget *source, const QString &text);

/// Text for a tool tip, which would otherwise be taken for HTML if it looked like it.
QString plainToolTip(const QString &text);
/// Text for a button, a menu or a tab, where "&" would otherwise vanish.
QString withoutMnemonic(QString text);
QString timeAgo(const QDateTime &time);

} // namespace capsule
