#include "widgets/theme/colors.h"

#include "widgets/theme/tone.h"

#include <algorithm>
#include <cmath>

namespace capsule {
namespace {

constexpr auto plain = size_t(Tone::Plain);
constexpr auto muted = size_t(Tone::Muted);
constexpr auto accent = size_t(Tone::Accent);

QColor blended(QColor over, QColor base, float share)
{
    const auto mix = [share](float top, float bottom) { return top * share + bottom * (1 - share); };
    return QColor::fromRgbF(mix(over.redF(), base.redF()), mix(over.greenF(), base.greenF()),
                            mix(over.blueF(), base.blueF()));
}

/// As WCAG defines it, from 1 to 21.
double contrastOf(QColor one, QColor other)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](QColor color) {
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(light(one), light(other)) / std::min(light(one), light(other));
}

/// Qt 6.8 does not tell the setting. Such themes have one background, and the strongest text on it.
bool isHighContrast(const QPalette &palette)
{
    return contrastOf(palette.window().color(), palette.base().color()) < 1.05
        && contrastOf(palette.text().color(), palette.base().color()) > 19;
}

} // namespace

QColor Colors::tint(size_t tone) const
{
    return blended(hues.at(tone), base, 0.13F);
}

QColor Colors::mark(size_t tone) const
{
    return blended(hues.at(tone), base, 0.38F);
}

Colors ownColors(bool isDark)
{
    const std::array<QColor, 6> hues{0x808890, 0x808890, 0x3B82F6, 0x22B55E, 0xF5B400, 0xEF4444};
    if (isDark)
        return {0x1D1F23, 0x26292F, 0x3D424B, {0xE6E8EB, 0xA7AEB9, 0x86B4FF, 0x6FD394, 0xF0BF5E, 0xFF949A}, hues};
    return {0xF3F4F6, 0xFFFFFF, 0xD6D9DF, {0x1F2328, 0x5B6370, 0x1F5FC4, 0x14713A, 0x855600, 0xBA2230}, hues};
}

QPalette ownPalette(bool isDark)
{
    const Colors colors = ownColors(isDark);
    QPalette palette(colors.base, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.tones[plain]);
        palette.setColor(QPalette::Disabled, role, blended(colors.tones[muted], colors.base, 0.6F));
    }
    for (const auto role : {QPalette::Highlight, QPalette::Accent, QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, colors.tones[accent]);
    palette.setColor(QPalette::HighlightedText, isDark ? colors.window : colors.base);
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.tones[muted]);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

Colors colorsFor(const QPalette &desktop)
{
    const QColor text = desktop.color(QPalette::Active, QPalette::Text);
    Colors colors = ownColors(isDark(desktop));
    colors.window = desktop.color(QPalette::Active, QPalette::Window);
    colors.base = desktop.color(QPalette::Active, QPalette::Base);
    colors.border = blended(text, colors.base, isHighContrast(desktop) ? 0.8F : 0.18F);
    colors.tones[plain] = text;
    colors.tones[muted] = blended(text, colors.base, 0.68F);
    colors.tones[accent] = colors.hues[accent] = desktop.color(QPalette::Active, QPalette::Accent);

    QList<QColor> grounds{colors.window, colors.base};
    for (size_t tone = 0; tone < colors.hues.size(); ++tone)
        grounds += colors.tint(tone);
    const double least = isHighContrast(desktop) ? 7 : 4.5;
    const QColor strongest = isDark(desktop) ? Qt::white : Qt::black;
    for (QColor &tone : colors.tones) {
        const auto isFaint = [&](QColor ground) { return contrastOf(tone, ground) < least; };
        for (int step = 0; step < 40 && std::ranges::any_of(grounds, isFaint); ++step)
            tone = blended(strongest, tone, 0.06F);
    }
    return colors;
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Active, QPalette::Window).lightness() < 128;
}

} // namespace capsule
