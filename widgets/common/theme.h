#pragma once

#include "model/capsule/project.h"

#include <QColor>
#include <QFont>

namespace capsule {

enum class Theme { System, Light, Dark };

/// Sets the application's style, palette and style sheet. Widgets that paint themselves ask colorOf() each time.
void applyTheme(Theme theme);
bool isDarkTheme();

/// What a colour means. Each tone but the first two also has a glyph, so that no meaning rests on colour alone.
enum class Tone { Plain, Muted, Accent, Success, Warning, Error };

QColor colorOf(Tone tone);
/// A background in a tone, on which all text colours can be read.
QColor tintOf(Tone tone);
/// A stronger one, for changed words.
QColor markOf(Tone tone);
QColor borderColor();
QString glyphOf(Tone tone);
Tone toneOf(Severity severity);

QFont codeFont();
QFont scaledFont(QFont font, qreal factor);

} // namespace capsule
