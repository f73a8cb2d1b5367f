#include "model/claims/namescanner.h"

#include "model/base/range.h"

#include <algorithm>

namespace capsule::verify {
namespace {

/// A longer line is minified code or data.
constexpr qsizetype maxSourceLine = 1000;

constexpr std::array<bool, 256> wordBytes = [] {
    std::array<bool, 256> table{};
    for (int c = 0; c < 256; ++c)
        table[c] = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    return table;
}();

bool isWordByte(char byte)
{
    return wordBytes[uchar(byte)];
}

/// Calls `visit` with the start and the end of each word.
template <typename Visit>
void forEachWord(QByteArrayView text, Visit visit)
{
    const char *const bytes = text.data();
    const qsizetype size = text.size();
    for (qsizetype end = 0; end < size; ++end) {
        const qsizetype start = end;
        while (end < size && isWordByte(bytes[end]))
            ++end;
        if (end > start)
            visit(start, end);
    }
}

QByteArrayView afterLast(QByteArrayView text, char separator)
{
    // Qt 6.8 looks at the byte after an empty view.
    return text.isEmpty() ? text : text.sliced(text.lastIndexOf(separator) + 1);
}

bool opensComment(QByteArrayView before)
{
    const QByteArrayView start = before.trimmed();
    const auto startsWith = [&](const char *marker) {
        return before.sliced(start.data() - before.data()).startsWith(marker);
    };
    if (start.isEmpty())
        return false;
    if (std::ranges::any_of(std::array{"//", "/*", "* ", "# ", "## ", "-- ", "<!--", "{/*", "; ", R"(""")"},
                            startsWith))
        return true;
    return before.contains(" // ") || before.contains("  # ");
}

/// Python's docstrings. A long string that follows code on its line, such as a query, is none.
QList<Range> docstringsOf(QByteArrayView source)
{
    constexpr QByteArrayView quotes = R"(""")";
    QList<Range> docstrings;
    for (qsizetype open = source.indexOf(quotes); open >= 0;) {
        const qsizetype close = source.indexOf(quotes, open + quotes.size());
        if (close < 0)
            break;
        const QByteArrayView lead = source.first(open).right(maxSourceLine);
        const bool startsLine = afterLast(lead, '\n').trimmed().isEmpty();
        if (startsLine && !lead.trimmed().endsWith('('))
            docstrings.append({open, close});
        open = source.indexOf(quotes, close + quotes.size());
    }
    return docstrings;
}

bool defines(QByteArrayView before, QByteArrayView after)
{
    static constexpr std::array keywords{"class",  "struct", "enum", "trait",    "interface", "type",   "def",
                                         "fn",     "fun",    "func", "function", "const",     "static", "record",
                                         "object", "table",  "view", "exists",   "model"};
    const QByteArrayView lead = before.trimmed();
    if (before.isEmpty())
        return after.startsWith(" = ");
    const QByteArrayView word = afterLast(lead, ' ');
    return before.endsWith(' ') && !lead.startsWith("import")
        && std::ranges::any_of(keywords,
                               [&](const char *keyword) { return word.compare(keyword, Qt::CaseInsensitive) == 0; });
}

void noteSighting(QHash<QString, Sighting> &sightings, const QString &name, QByteArrayView source, qsizetype start,
                  qsizetype end)
{
    const QByteArrayView lead = source.first(start).right(maxSourceLine);
    const QByteArrayView tail = source.sliced(end).left(maxSourceLine);
    const QByteArrayView before = afterLast(lead, '\n');
    const QByteArrayView after = tail.contains('\n') ? tail.first(tail.indexOf('\n')) : tail;
    if (opensComment(before))
        return;
    const QByteArrayView line = QByteArrayView(before.data(), after.data() + after.size()).trimmed();
    Sighting &sighting = sightings[name];
    sighting.digest += qHash(line);
    if (sighting.isDefinition)
        return;
    sighting.isDefinition = defines(before, after);
    if (sighting.line == 0 || sighting.isDefinition) {
        sighting.line = source.first(start).count('\n') + 1;
        sighting.text = QString::fromUtf8(line);
    }
}

} // namespace

NameScanner::NameScanner(const QStringList &names)
{
    for (const QString &name : names) {
        Needle needle{name, name.toUtf8()};
        QByteArray longest;
        forEachWord(needle.bytes, [&](qsizetype start, qsizetype end) {
            if (end - start > longest.size()) {
                longest = needle.bytes.sliced(start, end - start);
                needle.wordOffset = start;
            }
        });
        if (!longest.isEmpty() && longest.size() < 128) {
            m_lengths[uchar(longest.front())].set(longest.size());
            m_byWord.insert(longest, needle);
        }
    }
}

QHash<QString, Sighting> NameScanner::scan(QByteArrayView source, const QString &path) const
{
    QHash<QString, Sighting> sightings;
    std::optional<QList<Range>> docstrings;
    const auto isInDocstring = [&](qsizetype offset) {
        if (!docstrings)
            docstrings = docstringsOf(source);
        const auto found = std::ranges::upper_bound(*docstrings, offset, {}, &Range::end);
        return found != docstrings->end() && found->contains(offset);
    };
    forEachWord(source, [&](qsizetype wordStart, qsizetype wordEnd) {
        const qsizetype length = wordEnd - wordStart;
        if (length >= 128 || !m_lengths[uchar(source[wordStart])][length])
            return;
        const auto [first, last] = m_byWord.equal_range(QByteArray::fromRawData(source.data() + wordStart, length));
        for (auto needle = first; needle != last; ++needle) {
            const qsizetype start = wordStart - needle->wordOffset;
            const qsizetype end = start + needle->bytes.size();
            if (start >= 0 && source.sliced(start).startsWith(needle->bytes)
                && (end == source.size() || !isWordByte(source[end])) && !isInDocstring(start))
                noteSighting(sightings, needle->name, source, start, end);
        }
    });
    for (Sighting &sighting : sightings)
        sighting.path = path;
    return sightings;
}

} // namespace capsule::verify
