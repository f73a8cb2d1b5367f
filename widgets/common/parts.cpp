#include "widgets/common/parts.h"

#include "model/text/tr.h"

#include <QAccessible>
#include <QDateTime>
#include <QStyle>

#include <array>

using namespace Qt::StringLiterals;

namespace capsule {

QLabel *plainLabel(const QString &text, Tone tone)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("tone", int(tone));
    return label;
}

QLabel *wrappedLabel(const QString &text, Tone tone)
{
    QLabel *label = plainLabel(text, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(60);
    return label;
}

QLabel *titleLabel(const QString &text)
{
    QLabel *label = wrappedLabel(text);
    QFont font = scaledFont(label->font(), 1.08);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel *captionLabel(const QString &text)
{
    QLabel *label = plainLabel(text, Tone::Muted);
    QFont font = scaledFont(label->font(), 0.85);
    font.setBold(true);
    font.setCapitalization(QFont::AllUppercase);
    label->setContentsMargins(0, 2, 0, 0); // For the accents on capitals.
    label->setFont(font);
    return label;
}

void setTone(QLabel *label, Tone tone)
{
    setStyleProperty(label, "tone", int(tone));
}

QPushButton *makeButton(const QString &text, std::function<void()> onClick, ButtonLook look)
{
    constexpr std::array roles{"", "primary", "link", "chip", "segment"};
    auto *button = new QPushButton(withoutMnemonic(text));
    button->setProperty("role", roles.at(int(look)));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Enter presses it while it has the focus.
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (look == ButtonLook::Link || look == ButtonLook::Chip)
        button->setCursor(Qt::PointingHandCursor);
    if (look == ButtonLook::Chip)
        button->setFont(scaledFont(button->font(), 0.88));
    if (onClick)
        QObject::connect(button, &QPushButton::clicked, button, std::move(onClick), Qt::QueuedConnection);
    return button;
}

void setLook(QFrame *frame, FrameLook look)
{
    constexpr std::array roles{"card", "ghost", "strip", "toolbar", "status", "inset", "rule", "segments"};
    setStyleProperty(frame, "role", roles.at(int(look)));
}

QFrame *makeFrame(FrameLook look)
{
    auto *frame = new QFrame;
    setLook(frame, look);
    return frame;
}

void setTint(QFrame *frame, Tone tone)
{
    setStyleProperty(frame, "tint", int(tone));
}

void setStyleProperty(QWidget *widget, const char *name, const QVariant &value)
{
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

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

void announce(QWidget *source, const QString &text)
{
    QAccessibleAnnouncementEvent announcement(source, text);
    QAccessible::updateAccessibility(&announcement);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString() : "<qt>"_L1 + text.toHtmlEscaped().replace(u'\n', "<br>"_L1) + "</qt>"_L1;
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&"_L1);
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
