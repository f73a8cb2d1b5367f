#pragma once

#include "model/text/lines.h"

namespace capsule {

/// A top-level block of Markdown, or one item of a top-level list with all that is nested in it.
struct Block {
    enum class Kind { Heading, ListItem, Paragraph, Code, Table, Html, Quote, FrontMatter, Rule };

    Kind kind = Kind::Paragraph;
    Range range; ///< Whole lines, without the last newline.
    int level = 0; ///< Of a heading.
    bool isUnclosed = false; ///< A fence or comment with no end. It is cut at the next heading.
};

/// The blocks in order. Every line that is not blank is in exactly one.
QList<Block> parseBlocks(QStringView text, const Lines &lines);

/// The line that would end a fence, comment or `<pre>` that was left open. Empty for any other block.
QString missingCloserOf(Block::Kind kind, QStringView block);

/// The length of a list marker at the start of a line, with its indent and the space after it; else 0.
qsizetype listMarkerLength(QStringView line);

/// The text with every character of fences and code spans replaced by `filler`, newlines apart.
QString withoutCode(QStringView text, QChar filler = u'x');
/// The same, for fences only.
QString withoutFences(QStringView text, QChar filler = u'x');

} // namespace capsule
