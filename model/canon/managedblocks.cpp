#include "model/canon/managedblocks.h"

#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

enum class MarkerRole { None, Opens, Closes };

/// Where each "/name" stands for the last time.
QHash<QString, qsizetype> lastClosers(const QString &text)
{
    static const Pattern closer(uR"(/([\w:-]*\w))"_s);
    QHash<QString, qsizetype> closers;
    for (const QRegularExpressionMatch &match : closer.findAll(text))
        closers.insert(match.captured(1), match.capturedStart());
    return closers;
}

/// The role of a comment or tag at the start of a line, which ends at `end`.
MarkerRole roleOfMarker(QStringView inside, bool isComment, qsizetype end, const QHash<QString, qsizetype> &closers)
{
    static const Pattern name(uR"(\A[\w:-]*\w)"_s);
    if (inside.startsWith(u'/'))
        return MarkerRole::Closes;
    // The outer words come first, since a name may hold the others: "BEGIN front-end", "END quick-start".
    const QStringList words = isComment ? wordsOf(inside) : QStringList();
    for (const QString &word : QStringList{words.value(0), words.value(words.size() - 1)} + words) {
        if (word == "end"_L1)
            return MarkerRole::Closes;
        if (word == "begin"_L1 || word == "start"_L1)
            return MarkerRole::Opens;
    }
    return closers.value(name.find(inside).captured(), -1) >= end ? MarkerRole::Opens : MarkerRole::None;
}

} // namespace

QList<Range> protectedRanges(const Outline &canon)
{
    static const Pattern marker(uR"(^\h*(?:<!--\h*([^\n]*?)-->|<(/?[a-z]++[-_][\w-]+)>))"_s);
    const QString text = withoutFences(canon.text, u' ');
    const QHash<QString, qsizetype> closers = text.contains(u'<') ? lastClosers(text) : QHash<QString, qsizetype>();
    QList<Range> ranges;
    qsizetype start = 0;
    int depth = 0;
    for (const QRegularExpressionMatch &match : marker.findAll(text)) {
        const bool isComment = match.hasCaptured(1);
        const MarkerRole role =
            roleOfMarker(match.capturedView(isComment ? 1 : 2), isComment, match.capturedEnd(), closers);
        if (role == MarkerRole::Opens) {
            start = depth == 0 ? match.capturedStart() : start;
            ++depth;
        } else if (role == MarkerRole::Closes && depth > 0) {
            --depth;
            if (depth == 0)
                ranges.append({start, match.capturedEnd()});
        }
    }
    if (depth > 0)
        ranges.append({start, text.size() + 1});
    for (const Section &section : canon.sections) {
        if (const auto open = std::ranges::find_if(section.items, &Item::isUnclosed); open != section.items.end())
            ranges.append({open->range.start, text.size() + 1});
    }
    return ranges;
}

std::optional<Range> generatedNotice(const Outline &canon)
{
    static const Pattern notice(
        uR"(\bthis (?:file|document) (?:is|was|has been) (?:auto(?:matically)?\W?)?generated|@generated|)"
        uR"(^<!--\h*source:\h*\S+\.md\h*-->|)"
        uR"(^\W*(?:auto(?:matically)?\W?generated\b|generated (?:file|by|from)\b|do not edit(?: this file| manually| by hand| directly|\W*$|\h*[-—:.])))"_s);
    const QList<Range> ranges = protectedRanges(canon);
    for (qsizetype line = 0; line < std::min<qsizetype>(canon.lines.count(), 10); ++line) {
        const Range range = canon.lines.range(line);
        const bool isInClosedBlock = std::ranges::any_of(
            ranges, [&](Range block) { return block.contains(range.start) && block.end <= canon.text.size(); });
        if (listMarkerLength(canon.textOf(range)) == 0 && !isInClosedBlock && notice.isIn(canon.textOf(range)))
            return range;
    }
    return std::nullopt;
}

QStringList namesInGeneratedNotice(const Outline &canon)
{
    static const Pattern name(uR"([\w./-]+\.md\b)"_s);
    const std::optional<Range> notice = generatedNotice(canon);
    if (!notice)
        return {};
    // A notice may go on for some lines.
    const Range lines{notice->start, canon.lines.start(canon.lines.lineAt(notice->start) + 3)};
    QStringList names;
    for (const QRegularExpressionMatch &match : name.findAll(canon.textOf(lines)))
        names += match.captured();
    return names;
}

} // namespace capsule
