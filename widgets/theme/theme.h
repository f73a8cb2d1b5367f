#pragma once

#include "model/compare/changedlines.h"
#include "model/verdict/verdict.h"
#include "widgets/theme/tone.h"

#include <QColor>
#include <QFont>
#include <QPen>

class QPainter;

namespace capsule {

enum class Theme { System, Light, Dark };

/// The names on the command line and in the settings, in the same order.
QStringList themeIds();

/// What is empty or 0 follows the system.
struct Fonts {
    QString text;
    QString code;
    int size = 0;

    friend bool operator==(const Fonts &, const Fonts &) = default;
};

struct Appearance {
    Theme theme = Theme::System;
    QString language; ///< Empty to follow the system.
    Fonts fonts;
};

/// For the widgets that are made from now on.
void applyFonts(const Fonts &fonts);
/// Sets the application's palette. Widgets that paint themselves ask colorOf() each time.
void applyTheme(Theme theme);
bool isDarkTheme();

QColor colorOf(Tone tone);
/// A background in a tone, on which all text colours can be read.
QColor tintOf(Tone tone);
/// A stronger one, for changed words.
QColor markOf(Tone tone);
QColor borderColor();
void paintBox(QPainter &painter, QRect box, int radius, QColor fill, const QPen &outline = Qt::NoPen);
QString glyphOf(Tone tone);
Tone toneOf(Severity severity);
Tone toneOf(ChangedLine::Cause cause);
/// A file that is behind is amber, anchored or not.
Tone toneOf(const Verdict &verdict);

QFont codeFont();
QFont scaledFont(QFont font, qreal factor);
/// For labels, notes, chips and code among prose.
QFont smallFont(const QFont &font);

} // namespace capsule
