#include "tests/app/editor/audit.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

#include <algorithm>

namespace capsule::test {
namespace {

QString spokenName(QWidget *widget)
{
    QAccessibleInterface *interface = QAccessible::queryAccessibleInterface(widget);
    // On Unix a combo box is named by its value, and by the label that is tied to it.
    return qobject_cast<QComboBox *>(widget) && interface->relations(QAccessible::Label).isEmpty()
        ? widget->accessibleName()
        : interface->text(QAccessible::Name);
}

QString describeWidget(QWidget *widget)
{
    return QString("%1 “%2” in %3")
        .arg(widget->metaObject()->className(), spokenName(widget).left(50),
             widget->parentWidget()->metaObject()->className());
}

QList<QWidget *> shownIn(QWidget *window)
{
    QList<QWidget *> widgets = window->findChildren<QWidget *>();
    widgets.removeIf([&](const QWidget *widget) { return !widget->isVisible() || widget->window() != window; });
    return widgets;
}

/// Such as the line edit of a spin box.
bool isPartOfControl(const QWidget *widget)
{
    return widget->focusProxy() || qobject_cast<const QHeaderView *>(widget)
        || qobject_cast<QLineEdit *>(widget->parentWidget())
        || (widget->inherits("QToolButton") && widget->parent()->inherits("QTabBar"));
}

bool isTabStop(const QWidget *widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) && widget->isEnabled() && !isPartOfControl(widget);
}

/// A text field shows its focus by its cursor.
bool looksFocused(QWidget *widget)
{
    if (qobject_cast<QLineEdit *>(widget) || qobject_cast<QPlainTextEdit *>(widget)
        || widget->inherits("capsule::FieldEdit"))
        return true;
    const QImage focused = widget->grab().toImage();
    widget->clearFocus();
    const bool differs = widget->grab().toImage() != focused;
    widget->setFocus(Qt::TabFocusReason);
    return differs;
}

} // namespace

QStringList unnamedControls(QWidget *window)
{
    QStringList faults;
    for (QWidget *widget : shownIn(window)) {
        const bool isControl =
            isTabStop(widget) || (qobject_cast<QAbstractButton *>(widget) && !isPartOfControl(widget));
        if (isControl && std::ranges::none_of(spokenName(widget), [](QChar character) { return character.isLetter(); }))
            faults += "No name: " + describeWidget(widget);
    }
    return faults;
}

QStringList clippedTexts(QWidget *window)
{
    QStringList faults;
    for (QWidget *widget : shownIn(window)) {
        if (const auto *field = qobject_cast<QTextEdit *>(widget); field && field->inherits("capsule::FieldEdit")
            && std::abs(field->document()->size().height() - field->viewport()->height())
                > field->fontMetrics().height() / 2.0)
            faults += "Not as tall as its text: " + describeWidget(widget);
        const auto *label = qobject_cast<QLabel *>(widget);
        if ((!label && !qobject_cast<QAbstractButton *>(widget)) || (label && label->text().isEmpty())
            || isPartOfControl(widget))
            continue;
        const bool hasRoom = label && label->wordWrap()
            ? label->heightForWidth(label->width()) <= label->height() + 1
            : widget->width() >= widget->sizeHint().width() && widget->height() >= widget->sizeHint().height();
        bool isInside = true;
        for (const QWidget *holder = widget->parentWidget(); holder;
             holder = holder == window ? nullptr : holder->parentWidget())
            isInside = isInside && widget->mapTo(holder, widget->rect().topRight()).x() <= holder->width();
        if (!hasRoom || !isInside)
            faults += "Clipped: " + describeWidget(widget);
    }
    return faults;
}

QStringList focusFaults(QWidget *window)
{
    QStringList faults;
    QList<QPointer<QWidget>> stops;
    while (QWidget *focus = QApplication::focusWidget()) {
        if (stops.contains(focus))
            break;
        stops += focus;
        // A view with no frame is all covered by its viewport.
        const auto *area = qobject_cast<QAbstractItemView *>(focus);
        if ((area ? area->viewport() : focus)->visibleRegion().isEmpty() || !looksFocused(focus))
            faults += "Focus not to be seen: " + describeWidget(focus);
        if (focus->inherits("capsule::SourceEdit"))
            QTest::keyClick(focus, Qt::Key_Escape);
        // In a diff, Tab first visits the links that unfold it.
        for (int press = 0; press < 20 && focus->hasFocus(); ++press)
            QTest::keyClick(focus, Qt::Key_Tab);
        QCoreApplication::processEvents();
    }
    for (QWidget *widget : shownIn(window)) {
        // The arrow keys move among the buttons of a group.
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        if (isTabStop(widget) && !stops.contains(widget) && !(button && button->group()))
            faults += "Tab does not reach: " + describeWidget(widget);
    }
    if (stops.isEmpty())
        faults += "Nothing has the focus.";
    else if (stops.size() > 1 && QApplication::focusWidget() == stops.last())
        faults += "Tab is trapped in: " + describeWidget(stops.last());
    return faults;
}

} // namespace capsule::test
