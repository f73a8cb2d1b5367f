#pragma once

#include "model/outline/markup.h"
#include "widgets/theme/tone.h"

#include <QTextLayout>

// Markdown is drawn by formats alone: a hidden marker is still there, with no width. So an offset in what is drawn is
// the offset in the text, and nothing passes through HTML.

namespace capsule {

using Formats = QList<QTextLayout::FormatRange>;

enum class Markers { Hidden, Shown };

/// A range that stands out: a finding, or a match of a search.
struct Highlight {
    enum class Look { Underline, Shade };

    Range range;
    Tone tone = Tone::Warning;
    Look look = Look::Underline;

    friend bool operator==(const Highlight &, const Highlight &) = default;
};

QTextCharFormat formatOf(const Highlight &highlight);
QTextCharFormat markerFormat(Markers markers);
/// Code among text in this font.
QFont codeFontBeside(const QFont &prose);

QTextLayout::FormatRange formatOver(Range range, const QTextCharFormat &format);
/// Those of the spans and links.
Formats inlineFormatsOf(const Markup &markup, const QFont &font, Markers markers);

} // namespace capsule
