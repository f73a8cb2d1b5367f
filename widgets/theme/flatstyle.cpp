#include "widgets/theme/flatstyle.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int cornerRadius = 5;

QColor outlineOf(const QStyleOption &option)
{
    return option.state.testFlag(QStyle::State_HasFocus) ? colorOf(Tone::Accent) : borderColor();
}

QColor buttonFillOf(const QStyleOption &option)
{
    if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_Sunken))
        return tintOf(Tone::Accent);
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled) ? tintOf(Tone::Muted)
                                                                                   : option.palette.base().color();
}

bool isFramedField(const QStyleOption *option)
{
    // The field inside a combo box or a spin box has no frame of its own.
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return frame && frame->lineWidth > 0;
}

void paintTickBox(QPainter &painter, const QStyleOption &option)
{
    const QRect box = option.rect;
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const Tone tone = option.state.testFlag(QStyle::State_Enabled) ? Tone::Accent : Tone::Muted;
    if (!option.state.testFlag(QStyle::State_On)) {
        paintBox(painter, box, 2, buttonFillOf(option), QPen(colorOf(hasFocus ? tone : Tone::Muted), hasFocus ? 2 : 1));
        return;
    }
    paintBox(painter, box, 2, colorOf(tone), hasFocus ? QPen(colorOf(Tone::Plain), 2) : QPen(Qt::NoPen));
    const auto at = [&](qreal x, qreal y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(option.palette.base(), box.width() / 7.0));
    painter.drawPolyline(QPolygonF{at(0.26, 0.52), at(0.44, 0.7), at(0.74, 0.32)});
    painter.restore();
}

void paintTabShape(QPainter &painter, const QStyleOption &option)
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (!isSelected && !option.state.testFlag(QStyle::State_MouseOver))
        return;
    painter.save();
    painter.setClipRect(option.rect);
    paintBox(painter, option.rect.adjusted(0, 0, 0, 2 * cornerRadius), cornerRadius,
             isSelected ? option.palette.base().color() : tintOf(Tone::Muted),
             isSelected ? QPen(borderColor()) : QPen(Qt::NoPen));
    painter.restore();
}

/// A scroll bar with no arrows.
QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(1, qint64(bar.maximum) - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(36, int(bar.pageStep * qint64(length) / whole)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto span = [&](int from, int to) {
        const QRect across(from, 0, to - from, bar.rect.height());
        return isHorizontal ? QStyle::visualRect(bar.direction, bar.rect, across)
                            : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarSlider:
        return span(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length);
    default:
        return {};
    }
}

template <typename Option>
Option withMutedText(const QStyleOption *option, QPalette::ColorRole role)
{
    Option muted = *static_cast<const Option *>(option);
    muted.palette.setColor(role, colorOf(Tone::Muted));
    return muted;
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"Fusion"_s)
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    if (element == PE_PanelButtonCommand)
        paintBox(*painter, option->rect, cornerRadius, buttonFillOf(*option), outlineOf(*option));
    else if (element == PE_PanelLineEdit && isFramedField(option))
        paintBox(*painter, option->rect, cornerRadius, option->palette.base().color(), outlineOf(*option));
    else if (element == PE_Frame)
        paintBox(*painter, option->rect, 0, Qt::transparent, outlineOf(*option));
    else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        paintTickBox(*painter, *option);
    else if (element == PE_PanelMenu || element == PE_FrameMenu)
        paintBox(*painter, option->rect, 0,
                 element == PE_PanelMenu ? option->palette.base().color() : QColor(Qt::transparent),
                 markOf(Tone::Muted));
    else if (element != PE_FrameTabBarBase && element != PE_IndicatorTabTearLeft && element != PE_IndicatorTabTearRight)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QRect rect = option->rect;
    const bool isSelected = option->state.testFlag(State_Selected);
    if (element == CE_Splitter || element == CE_RubberBand) {
        painter->fillRect(rect, element == CE_Splitter ? borderColor() : colorOf(Tone::Accent));
    } else if (element == CE_TabBarTabShape) {
        paintTabShape(*painter, *option);
    } else if (element == CE_TabBarTabLabel && !isSelected) {
        const auto tab = withMutedText<QStyleOptionTab>(option, QPalette::WindowText);
        QProxyStyle::drawControl(element, &tab, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, option->palette.base());
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, borderColor());
    } else if (element == CE_HeaderLabel) {
        const auto header = withMutedText<QStyleOptionHeaderV2>(option, QPalette::ButtonText);
        QProxyStyle::drawControl(element, &header, painter, widget);
    } else if (element == CE_MenuBarItem) {
        paintBox(*painter, rect, cornerRadius, isSelected ? markOf(Tone::Accent) : QColor(Qt::transparent));
        const int mnemonic =
            styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0 ? Qt::TextShowMnemonic : Qt::TextHideMnemonic;
        drawItemText(painter, rect, int(Qt::AlignCenter) | mnemonic, option->palette, true,
                     static_cast<const QStyleOptionMenuItem *>(option)->text, QPalette::WindowText);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (const auto *bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider *>(option) : nullptr) {
        const bool isHeld = bar->activeSubControls.testFlag(SC_ScrollBarSlider);
        if (bar->maximum > bar->minimum)
            paintBox(*painter, scrollBarPart(*bar, SC_ScrollBarSlider).adjusted(3, 3, -3, -3), 3,
                     isHeld ? colorOf(Tone::Muted) : borderColor());
    } else if (const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option); combo && combo->editable) {
        QStyleOptionComboBox plain = *combo;
        plain.editable = false;
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else if (const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option)) {
        paintBox(*painter, spin->rect, cornerRadius, spin->palette.base().color(), outlineOf(*spin));
        QStyleOptionSpinBox arrows = *spin;
        arrows.frame = false;
        QProxyStyle::drawComplexControl(control, &arrows, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const auto *bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider *>(option) : nullptr;
    return bar ? scrollBarPart(*bar, part) : QProxyStyle::subControlRect(control, option, part, widget);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    if (element == SE_LineEditContents && isFramedField(option))
        return rect.adjusted(5, 0, -5, 0);
    return element == SE_TabWidgetTabBar ? rect.translated(8, 0).intersected(option->rect) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    if (type == CT_PushButton)
        return contents + QSize(26, 12);
    if (type == CT_LineEdit && isFramedField(option))
        return contents + QSize(12, 10);
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_HeaderSection || type == CT_ItemViewItem ? size + QSize(10, 6) : size;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
    case PM_TabBarTabVSpace:
        return 12;
    case PM_TabBarTabHSpace:
        return 28;
    case PM_MenuBarHMargin:
        return 4;
    case PM_MenuBarVMargin:
        return 2;
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returned) const
{
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace capsule
