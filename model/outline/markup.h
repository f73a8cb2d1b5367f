#pragma once

#include "model/outline/links.h"

#include <optional>

namespace capsule {

/// How the text of an item reads, as ranges of that text.
struct Markup {
    struct Line {
        enum class Kind { Prose, FenceEdge, Code, TableRow };

        Kind kind = Kind::Prose;
        Range range;
        Range quote; ///< The ">" marks that it starts with. If there are none, it is empty at the line's start.
        Range marker; ///< Of a nested item, without the spaces around it.
        Range box; ///< "[ ]" or "[x]".
        qsizetype wordsStart = 0;
    };

    struct Fence {
        Range range; ///< With its edges.
        Range code;
        QString language;
    };

    QList<Line> lines;
    QList<Span> spans;
    QList<Link> links;
    QList<Fence> fences;

    std::optional<Link> linkAt(qsizetype offset) const;
};

Markup markupOf(QStringView text);
/// For a text that can hold no blocks, such as a table's cell. It has no lines.
Markup inlineMarkupOf(QStringView text);

} // namespace capsule
