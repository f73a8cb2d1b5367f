#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace capsule {

/// The colours of a theme that a palette has no role for.
struct Colors {
    QColor window;
    QColor base;
    QColor border;
    std::array<QColor, 6> tones; ///< In the order of Tone.
    std::array<QColor, 6> hues; ///< The same, for backgrounds. The text colours are too dark or too pale for that.

    QColor tint(size_t tone) const;
    QColor mark(size_t tone) const;
};

Colors ownColors(bool isDark);
QPalette ownPalette(bool isDark);
/// Takes a desktop's text, backgrounds and accent, and makes every tone readable on them.
Colors colorsFor(const QPalette &desktop);

bool isDark(const QPalette &palette);

} // namespace capsule
