#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QStyleHints>

#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

struct Colors {
    QRgb window;
    QRgb base;
    QRgb border;
    std::array<QRgb, 6> tones; ///< In the order of Tone.
};

constexpr Colors lightColors{
    0xF3F4F6, 0xFFFFFF, 0xD6D9DF, {0x1F2328, 0x5B6370, 0x1F5FC4, 0x14713A, 0x855600, 0xBA2230}};
constexpr Colors darkColors{0x1D1F23, 0x26292F, 0x3D424B, {0xE6E8EB, 0xA7AEB9, 0x86B4FF, 0x6FD394, 0xF0BF5E, 0xFF949A}};

const Colors &currentColors()
{
    return isDarkTheme() ? darkColors : lightColors;
}

QColor blended(QColor over, QColor base, float share)
{
    const auto mix = [share](float top, float bottom) { return top * share + bottom * (1 - share); };
    return QColor::fromRgbF(mix(over.redF(), base.redF()), mix(over.greenF(), base.greenF()),
                            mix(over.blueF(), base.blueF()));
}

/// The text colours are too dark or too pale to tint with.
QColor hueOf(Tone tone)
{
    constexpr std::array<QRgb, 6> hues{0x808890, 0x808890, 0x3B82F6, 0x22B55E, 0xF5B400, 0xEF4444};
    return hues.at(int(tone));
}

QPalette paletteOf(const Colors &colors, bool isDark)
{
    QPalette palette(QColor(colors.base), QColor(colors.window));
    const QColor text = colors.tones[int(Tone::Plain)];
    const QColor muted = colors.tones[int(Tone::Muted)];
    const QColor accent = colors.tones[int(Tone::Accent)];
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blended(muted, colors.base, 0.6F));
    }
    for (const auto role : {QPalette::Highlight, QPalette::Accent, QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, accent);
    palette.setColor(QPalette::HighlightedText, isDark ? colors.window : colors.base);
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

Fonts &chosenFonts()
{
    static Fonts fonts;
    return fonts;
}

} // namespace

QStringList themeIds()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

void applyFonts(const Fonts &fonts)
{
    static const QFont systemFont = QApplication::font();
    if (std::exchange(chosenFonts(), fonts) == fonts)
        return;
    QFont font = systemFont;
    if (!fonts.text.isEmpty())
        font.setFamilies({fonts.text});
    if (fonts.size > 0)
        font.setPointSize(fonts.size);
    QApplication::setFont(font);
}

void applyTheme(Theme theme)
{
    const bool isDark = theme == Theme::Dark
        || (theme == Theme::System && QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark);
    QApplication::setPalette(paletteOf(isDark ? darkColors : lightColors, isDark));
}

bool isDarkTheme()
{
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
}

QColor colorOf(Tone tone)
{
    return currentColors().tones.at(int(tone));
}

QColor tintOf(Tone tone)
{
    return blended(hueOf(tone), currentColors().base, 0.13F);
}

QColor markOf(Tone tone)
{
    return blended(hueOf(tone), currentColors().base, 0.38F);
}

QColor borderColor()
{
    return currentColors().border;
}

void paintBox(QPainter &painter, QRect box, int radius, QColor fill, const QPen &outline)
{
    const bool isOutlined = outline.style() != Qt::NoPen;
    if (!isOutlined && fill.alpha() == 0)
        return;
    const qreal inset = isOutlined ? outline.widthF() / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

QString glyphOf(Tone tone)
{
    static const QStringList glyphs{{}, u"–"_s, u"○"_s, u"✓"_s, u"▲"_s, u"●"_s};
    return glyphs.at(int(tone));
}

Tone toneOf(Severity severity)
{
    constexpr std::array tones{Tone::Muted, Tone::Accent, Tone::Warning, Tone::Error};
    return tones.at(int(severity));
}

Tone toneOf(ChangedLine::Cause cause)
{
    return cause == ChangedLine::Cause::Outside ? Tone::Accent : Tone::Success;
}

Tone toneOf(const Verdict &verdict)
{
    constexpr std::array tones{Tone::Muted, Tone::Accent, Tone::Error, Tone::Warning, Tone::Success};
    const Tone tone = tones.at(int(verdict.state));
    return verdict.isBehind() && tone != Tone::Error ? Tone::Warning : tone;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (!chosenFonts().code.isEmpty())
        font.setFamilies({chosenFonts().code});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont scaledFont(QFont font, qreal factor)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

QFont smallFont(const QFont &font)
{
    return scaledFont(font, 0.9);
}

} // namespace capsule
