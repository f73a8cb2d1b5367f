#include "widgets/controls/parts.h"

#include "model/base/tr.h"

#include <QAccessible>
#include <QDateTime>
#include <QLineEdit>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace capsule {

QVBoxLayout *makeColumn(QWidget *parent, QMargins margins, int spacing)
{
    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

QHBoxLayout *makeRow(QWidget *parent, QMargins margins, int spacing)
{
    auto *layout = new QHBoxLayout(parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

QVBoxLayout *scrollingColumn(QScrollArea *area, QMargins margins, int spacing)
{
    auto *content = new Flowing<QWidget>;
    QVBoxLayout *outer = makeColumn(content, margins);
    QVBoxLayout *column = makeColumn(nullptr, {}, spacing);
    outer->addLayout(column);
    outer->addStretch(1);
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::ClickFocus);
    return column;
}

void showNewChildren(const QWidget *parent)
{
    for (QWidget *child : parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!child->testAttribute(Qt::WA_WState_ExplicitShowHide))
            child->show();
    }
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

QLineEdit *namedLineEdit(const QString &objectName, const QString &name)
{
    auto *edit = new QLineEdit;
    edit->setObjectName(objectName);
    edit->setPlaceholderText(name);
    edit->setAccessibleName(name);
    return edit;
}

bool isEnter(const QKeyEvent *event)
{
    return event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
}

void announce(QWidget *source, const QString &text)
{
    QAccessibleAnnouncementEvent announcement(source, text);
    QAccessible::updateAccessibility(&announcement);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString dayOf(const QDateTime &time)
{
    return QLocale().toString(time.toLocalTime().date(), Tr::tr("d MMM yyyy", "the format of a date, in Qt's letters"));
}

QString timeAgo(const QDateTime &time)
{
    const qint64 minutes = time.secsTo(QDateTime::currentDateTime()) / 60;
    const qint64 days = minutes / 60 / 24;
    if (minutes < 1)
        return Tr::tr("now");
    if (minutes < 60)
        return Tr::tr("%n minute(s) ago", nullptr, minutes);
    if (days < 1)
        return Tr::tr("%n hour(s) ago", nullptr, minutes / 60);
    if (days < 14)
        return Tr::tr("%n day(s) ago", nullptr, days);
    if (days < 61)
        return Tr::tr("%n week(s) ago", nullptr, days / 7);
    return days < 730 ? Tr::tr("%n month(s) ago", nullptr, days / 30) : Tr::tr("%n year(s) ago", nullptr, days / 365);
}

} // namespace capsule
