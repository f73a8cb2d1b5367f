#include "model/secrets/harmless.h"

#include "model/secrets/datafiles.h"
#include "model/secrets/placeholders.h"
#include "model/secrets/vocabulary.h"

#include <QJsonObject>

namespace capsule::secrets {
namespace {

/// One pattern that matches where any of a section's does. Each numbers its groups from one.
QString anyPatternOf(QStringView section)
{
    static const QJsonDocument file = dataFile("harmless.json");
    const QJsonObject named = file[section].toObject();
    QStringList patterns;
    for (const QJsonValue pattern : named)
        patterns.append(pattern.toString());
    return "(?|" + patterns.join(u'|') + u')';
}

bool isWordedAsPlaceholder(QStringView value)
{
    const Vocabulary &words = vocabulary();
    const QList<QStringView> parts = partsOf(value);
    if (parts.size() < 2 || !readsAsWords(value))
        return false;
    // With digits, "Tu-Sky-1990" may be a password, unless it says that it stands for one.
    if (std::ranges::any_of(value, isAsciiDigit) && !words.defaults.hasPartOf(value))
        return words.placeholderWords.hasInAnyCase(parts.first()) && parts.size() > 3;
    return words.placeholderOwners.hasInAnyCase(parts.first()) || words.placeholderWords.hasPartOf(value);
}

} // namespace

bool isStandIn(Scan &scan, QStringView value)
{
    static const Regex standIn(anyPatternOf(u"standIns"));
    return scan.matches(standIn, value);
}

bool isPlaceholder(Scan &scan, QStringView value)
{
    static const Regex placeholder(anyPatternOf(u"placeholders"), QRegularExpression::CaseInsensitiveOption);
    return isWordedAsPlaceholder(value) || (scan.matches(placeholder, value) && !isMostlyRandom(value));
}

bool isTechnicalTerm(Scan &scan, QStringView value)
{
    static const Regex term(u'^' + anyPatternOf(u"terms") + u'$', QRegularExpression::CaseInsensitiveOption);
    return scan.matches(term, value);
}

bool isInHarmlessPlace(Scan &scan, Range value)
{
    static const Regex place(anyPatternOf(u"places"));
    const QStringView text = scan.folded();
    const QString marked = scan.lineBefore(value.start, 120).of(text).toString() + u'⟦'
        + value.of(text).left(80).toString() + u'⟧' + scan.lineAfter(value.end, 40).of(text).toString();
    return scan.matches(place, marked);
}

} // namespace capsule::secrets
