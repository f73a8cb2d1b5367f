#include "model/secrets/tokenshapes.h"

#include "model/secrets/datafiles.h"
#include "model/secrets/keywordindex.h"
#include "model/secrets/nouns.h"
#include "model/secrets/placeholders.h"

#include <QJsonArray>
#include <QJsonObject>

namespace capsule::secrets {
namespace {

constexpr qsizetype shortestToken = 16;

struct TokenShape {
    QString vendor;
    Noun noun = Noun::Token;
    Regex pattern; ///< Compiled on first use.
};

struct TokenShapes {
    QList<TokenShape> shapes;
    KeywordIndex keywords;
};

TokenShapes loadTokenShapes()
{
    // A token starts a word, or follows an escape such as \n or %3D.
    const QString start = R"((?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}))(?:)";
    TokenShapes loaded;
    const QJsonArray entries = dataFile("tokens.json").array();
    for (const QJsonValue entry : entries) {
        for (const QString &keyword : stringsOf(entry[u"keywords"]))
            loaded.keywords.add(keyword, loaded.shapes.size());
        loaded.shapes.append({entry[u"vendor"].toString(), nounNamed(entry[u"noun"].toString()).value_or(Noun::Token),
                              Regex(start + entry[u"pattern"].toString() + ")(?![A-Za-z0-9])")});
    }
    return loaded;
}

/// Whether only words follow a token's prefix, as in a branch's name or in "your-key-goes-here".
bool isSlug(QStringView value)
{
    const QStringView tail = value.sliced(value.size() / 2);
    const bool hasSmallLetters = std::ranges::any_of(tail, [](QChar c) { return c.isLower(); });
    const auto looksDrawn = [&](QChar a, QChar b) {
        return (a.isDigit() && b.isLetter()) || (a.isLetter() && b.isDigit())
            || (hasSmallLetters && a.isUpper() && b.isUpper());
    };
    return std::ranges::adjacent_find(tail, looksDrawn) == tail.end() && readsAsWords(value);
}

void findShapeInWord(Scan &scan, const TokenShape &shape, Range word)
{
    const QStringView subject = word.of(scan.text());
    for (auto match = scan.match(shape.pattern, subject); match.hasMatch();
         match = scan.match(shape.pattern, subject, match.capturedEnd())) {
        if (!isExample(match.capturedView()) && !isSlug(match.capturedView()))
            scan.report(rangeOf(match, 0, word.start), kindOf(shape.noun, shape.vendor), Secret::Certainty::Certain);
    }
}

void findShapesInWord(Scan &scan, Range word)
{
    static const TokenShapes known = loadTokenShapes();
    const QStringView subject = word.of(scan.text());
    QList<qsizetype> candidates;
    known.keywords.forEachIn(subject, [&](Range, qsizetype shape) {
        if (!candidates.contains(shape))
            candidates.append(shape);
    });
    // Of two shapes that match the same value, the earlier entry names it.
    std::ranges::sort(candidates);
    for (const qsizetype shape : std::as_const(candidates))
        findShapeInWord(scan, known.shapes[shape], word);
}

/// The length of the encoded bytes of a data URL that start at an offset.
qsizetype embeddedFileLength(const Scan &scan, qsizetype offset)
{
    if (scan.at(offset - 1) != u',' || !scan.text().first(offset).endsWith(u";base64,"))
        return 0;
    const QStringView header = scan.lineBefore(offset, 40).of(scan.text());
    if (!header.contains(u"data:image/") && !header.contains(u"data:font/"))
        return 0;
    qsizetype end = offset;
    while (isAsciiAlnum(scan.at(end)) || scan.at(end) == u'+' || scan.at(end) == u'/')
        ++end;
    return end - offset;
}

} // namespace

void findTokenShapes(Scan &scan)
{
    const auto isInWord = [](QChar c) { return c > u' ' && c <= u'~' && c != u','; };
    for (qsizetype start = 0; start < scan.text().size();) {
        // A picture holds every short prefix by chance.
        start += embeddedFileLength(scan, start);
        qsizetype end = start;
        while (isInWord(scan.at(end)))
            ++end;
        if (end - start >= shortestToken)
            findShapesInWord(scan, {start, end});
        start = end + 1;
    }
}

} // namespace capsule::secrets
