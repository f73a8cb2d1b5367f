#include "model/secrets/contexts.h"

#include "model/secrets/datafiles.h"
#include "model/secrets/keywordindex.h"
#include "model/secrets/looks.h"
#include "model/secrets/nouns.h"
#include "model/secrets/sieve.h"
#include "model/secrets/values.h"

#include <QJsonArray>

namespace capsule::secrets {
namespace {

struct Context {
    Regex pattern; ///< Its first group is the value. Compiled on first use.
    Noun noun = Noun::Password;
    Look leastLook = Look::Word;
    QStringList needs; ///< If there are any, the line must also hold one of these.
};

struct Contexts {
    QList<Context> contexts;
    KeywordIndex keywords;
};

Look leastLookNamed(const QString &name)
{
    if (name == u"word")
        return Look::Word;
    if (name == u"strong")
        return Look::Strong;
    return name == u"mixed" ? Look::Slug : Look::Hex;
}

Contexts loadContexts()
{
    Contexts loaded;
    const QJsonDocument file = dataFile("contexts.json");
    const QJsonObject pieces = file[u"pieces"].toObject();
    const QJsonArray entries = file[u"contexts"].toArray();
    for (const QJsonValue entry : entries) {
        for (const QString &keyword : stringsOf(entry[u"keywords"]))
            loaded.keywords.add(keyword, loaded.contexts.size());
        loaded.contexts.append(
            {Regex(withPieces(entry[u"pattern"].toString(), pieces), QRegularExpression::CaseInsensitiveOption),
             nounNamed(entry[u"noun"].toString()).value_or(Noun::Password),
             leastLookNamed(entry[u"accepts"].toString()), stringsOf(entry[u"needs"])});
    }
    return loaded;
}

void findContextInLine(Scan &scan, const Context &context, Range line)
{
    const auto isInLine = [&](const QString &needed) {
        return holdsRare(line.of(scan.folded()), {QStringView(needed).utf16(), size_t(needed.size())});
    };
    if (!context.needs.isEmpty() && std::ranges::none_of(context.needs, isInLine))
        return;
    const QStringView subject = line.of(scan.text());
    for (auto match = scan.match(context.pattern, subject); match.hasMatch();
         match = scan.match(context.pattern, subject, match.capturedEnd())) {
        Range value = rangeOf(match, 1, line.start);
        if (!isOneOf(scan.at(value.end), u"`\"'@"))
            value = withoutPunctuation(scan, value);
        const Look look = lookOf(scan, value.of(scan.text()).left(longestJudged));
        // Where the place alone says little, hexadecimal is an id.
        if (look >= context.leastLook && (look != Look::Hex || context.leastLook != Look::Strong))
            scan.report(value, kindOf(context.noun));
    }
}

} // namespace

QString withPieces(QString pattern, const QJsonObject &pieces)
{
    // From the end, so that the pieces within a piece are met next, and the "<<<" of a shell is passed over.
    for (qsizetype end = pattern.lastIndexOf(u">>"); end >= 0; end = pattern.lastIndexOf(u">>")) {
        const qsizetype start = pattern.lastIndexOf(u"<<", end);
        const QJsonValue piece = pieces[QStringView(pattern).sliced(start + 2, end - start - 2)];
        if (!piece.isString())
            qFatal("A pattern names an unknown piece: %s", qPrintable(pattern));
        pattern.replace(start, end + 2 - start, piece.toString());
    }
    return pattern;
}

void findValuesInContexts(Scan &scan)
{
    static const Contexts known = loadContexts();
    QList<bool> tried(known.contexts.size());
    for (qsizetype start = 0; start < scan.text().size();) {
        const Range line = scan.lineAfter(start, scan.text().size());
        tried.fill(false);
        known.keywords.forEachIn(line.of(scan.folded()), [&](Range, qsizetype context) {
            if (!std::exchange(tried[context], true))
                findContextInLine(scan, known.contexts[context], line);
        });
        start = line.end + 1;
    }
}

} // namespace capsule::secrets
