#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>

#include <array>

#include "widgets/theme/colors.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

Theme &chosenTheme()
{
    static Theme theme = Theme::System;
    return theme;
}

/// Follows the application's palette, which Qt changes with the desktop's.
const Colors &currentColors()
{
    static Colors colors;
    static qint64 paletteKey = 0;
    const QPalette palette = QGuiApplication::palette();
    if (std::exchange(paletteKey, palette.cacheKey()) != palette.cacheKey())
        colors = chosenTheme() == Theme::System ? colorsFor(palette) : ownColors(isDark(palette));
    return colors;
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
    chosenTheme() = theme;
    // A palette with no colour set leaves all to the desktop.
    QApplication::setPalette(theme == Theme::System ? QPalette() : ownPalette(theme == Theme::Dark));
}

bool isDarkTheme()
{
    return isDark(QGuiApplication::palette());
}

QColor colorOf(Tone tone)
{
    return currentColors().tones.at(size_t(tone));
}

QColor tintOf(Tone tone)
{
    return currentColors().tint(size_t(tone));
}

QColor markOf(Tone tone)
{
    return currentColors().mark(size_t(tone));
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
