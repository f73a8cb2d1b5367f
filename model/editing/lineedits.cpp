#include "model/editing/lineedits.h"

#include "model/editing/foldedtext.h"
#include "model/outline/blocks.h"
#include "model/outline/markup.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

Range indentOfLine(QStringView text, Range line)
{
    return {line.start, isBlank(line.of(text)) ? line.end : trimmed(text, line).start};
}

qsizetype depthOfLine(QStringView text, Range line)
{
    return columnsOf(indentOfLine(text, line).of(text));
}

/// The marker with its indent and its box, if it has one. Empty in a fence.
QStringView listPrefixOf(QStringView text, Range line)
{
    static const Pattern box(uR"(\[[ x]\](?:\h+|\z))"_s);
    const qsizetype marker = listMarkerLength(line.of(text));
    if (marker == 0 || isBlank(line.of(withoutFences(text.first(line.end), u' '))))
        return {};
    return line.of(text).first(marker + box.atStartOf(line.of(text).sliced(marker)).capturedLength());
}

QString withEmptyBox(QStringView prefix)
{
    return prefix.toString().replace("[x]"_L1, "[ ]"_L1, Qt::CaseInsensitive);
}

PlacedEdits typedOver(Range range, const QString &typed)
{
    return {{{range, typed}}, cursorAt(range.start + typed.size())};
}

/// The nearest line of a list, from `line` upwards, that is indented by less than `depth`.
std::optional<Range> listLineFrom(QStringView text, Range line, qsizetype depth)
{
    for (;; line = lineAround(text, line.start - 1)) {
        const bool isOuter = !isBlank(line.of(text)) && depthOfLine(text, line) < depth;
        if (isOuter && listMarkerLength(line.of(text)) > 0)
            return line;
        if (line.start == 0 || (isOuter && depthOfLine(text, line) == 0))
            return std::nullopt;
    }
}

/// The lines from an item's first through the end of the selection, and those nested in them.
QList<Range> linesOfItems(QStringView text, Range first, qsizetype selectionEnd)
{
    QList<Range> lines{first};
    for (Range line = first; line.end < text.size();) {
        line = lineAround(text, line.end + 1);
        if (isBlank(line.of(text)))
            continue;
        const qsizetype deeper = depthOfLine(text, line) - depthOfLine(text, first);
        const bool isSelectedItem = deeper == 0 && line.start < selectionEnd && listMarkerLength(line.of(text)) > 0;
        if (deeper <= 0 && !isSelectedItem)
            break;
        lines += line;
    }
    return lines;
}

Edits shiftedLines(QStringView text, const QList<Range> &lines, qsizetype by)
{
    Edits edits;
    for (const Range line : lines) {
        const qsizetype depth = depthOfLine(text, line);
        if (by > 0 || depth > 0)
            edits.append({indentOfLine(text, line), QString(std::max<qsizetype>(0, depth + by), u' ')});
    }
    return edits;
}

PlacedEdits keepingSelection(const Edits &edits, Range selection)
{
    return {edits, {offsetAfter(selection.start, edits), offsetAfter(selection.end, edits)}};
}

Range wordAround(QStringView text, qsizetype offset)
{
    Range word = cursorAt(offset);
    while (word.start > 0 && text[word.start - 1].isLetterOrNumber())
        --word.start;
    while (word.end < text.size() && text[word.end].isLetterOrNumber())
        ++word.end;
    return word;
}

} // namespace

QString nextMarker(QString marker)
{
    static const Pattern number(uR"([0-9]+)"_s);
    const QRegularExpressionMatch match = number.find(marker);
    if (!match.hasMatch())
        return marker;
    const QString next = QString::number(match.capturedView().toInt() + 1);
    return marker.replace(match.capturedStart(), match.capturedLength(), next);
}

PlacedEdits continueList(QStringView text, qsizetype cursor)
{
    const Range line = lineAround(text, cursor);
    const QStringView prefix = listPrefixOf(text, line);
    if (prefix.isEmpty() || cursor < line.start + prefix.size())
        return {};
    if (prefix.size() < line.length()) {
        const qsizetype rest = indentOfLine(text, {cursor, line.end}).end;
        return typedOver({cursor, rest}, u'\n' + nextMarker(withEmptyBox(prefix)));
    }
    const PlacedEdits outwards = nestItems(text, cursorAt(cursor), -1);
    return outwards.edits.isEmpty() ? typedOver(line, {}) : outwards;
}

PlacedEdits startListBelow(QStringView text, qsizetype cursor)
{
    if (cursor >= text.size() || text[cursor] != u'\n')
        return {};
    const QStringView prefix = listPrefixOf(text, lineAround(text, cursor + 1));
    return prefix.isEmpty() ? PlacedEdits() : typedOver(cursorAt(cursor), u'\n' + withEmptyBox(prefix));
}

PlacedEdits breakLine(QStringView text, Range selection)
{
    const Range before{lineAround(text, selection.start).start, selection.start};
    return typedOver(selection, u'\n' + indentOfLine(text, before).of(text).toString());
}

PlacedEdits nestItems(QStringView text, Range selection, int direction)
{
    const std::optional<Range> own =
        listLineFrom(text, lineAround(text, selection.start), std::numeric_limits<qsizetype>::max());
    if (!own || own->start == 0 || listPrefixOf(text, *own).isEmpty())
        return {};
    const qsizetype depth = depthOfLine(text, *own);
    const Range above = lineAround(text, own->start - 1);
    // Inwards it goes under the item before it, and outwards beside the one that holds it.
    const std::optional<Range> guide = listLineFrom(text, above, direction > 0 ? depth + 1 : depth);
    if (!guide || (direction > 0 && depthOfLine(text, *guide) < depth))
        return {};
    const qsizetype wanted =
        direction > 0 ? columnsOf(guide->of(text).first(listMarkerLength(guide->of(text)))) : depthOfLine(text, *guide);
    Edits edits = shiftedLines(text, linesOfItems(text, *own, selection.end), wanted - depth);

    // Only "1." can start a list right under a line of text.
    static const Pattern number(uR"(\h*([0-9]+))"_s);
    const bool startsList = direction > 0 && listLineFrom(text, above, wanted + 1) == guide;
    if (const QRegularExpressionMatch match = number.atStartOf(own->of(text)); startsList && match.hasMatch())
        edits.append({rangeOf(match, 1).shifted(own->start), u"1"_s});
    return keepingSelection(edits, selection);
}

PlacedEdits indentLines(QStringView text, Range selection, int direction)
{
    QList<Range> lines{lineAround(text, selection.start)};
    while (lines.last().end + 1 < selection.end)
        lines += lineAround(text, lines.last().end + 1);
    if (lines.size() > 1)
        lines.removeIf([](Range line) { return line.isEmpty(); });
    return keepingSelection(shiftedLines(text, lines, qsizetype(2) * direction), selection);
}

PlacedEdits toggleMarker(QStringView text, Range selection, const QString &marker)
{
    const Span::Kind kind = spansOf(marker + u'x' + marker).first().kind;
    const Range line{lineAround(text, selection.start).start, lineAround(text, selection.end).end};
    for (const Span &span : markupOf(line.of(text)).spans) {
        const Range whole = span.range.shifted(line.start);
        const Range content = span.content.shifted(line.start);
        if (span.kind == kind && whole.contains(selection))
            return keepingSelection({{{whole.start, content.start}, {}}, {{content.end, whole.end}, {}}}, selection);
    }
    // A marker beside a space is no marker.
    const Range words = isBlank(selection.of(text)) ? wordAround(text, selection.end) : trimmed(text, selection);
    return {{{cursorAt(words.start), marker}, {cursorAt(words.end), marker}},
            (selection.isEmpty() ? selection : words).shifted(marker.size())};
}

} // namespace capsule
