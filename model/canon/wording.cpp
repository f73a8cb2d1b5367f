#include "model/canon/wording.h"

#include "model/outline/blocks.h"
#include "model/storage/files.h"
#include "model/text/pattern.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// A rule shows itself early, if at all.
constexpr qsizetype longestJudged = 600;

QJsonValue rulesData(QLatin1StringView key)
{
    static const QJsonObject data = QJsonDocument::fromJson(readResource(u"rules.json"_s)).object();
    return data.value(key);
}

Pattern wordingPattern(QLatin1StringView key)
{
    return Pattern(rulesData("wording"_L1)[key].toVariant().toStringList().join(u'|'));
}

QList<QStringList> groupsOfWords(QLatin1StringView key)
{
    QList<QStringList> groups;
    for (const QString &group : rulesData(key).toVariant().toStringList())
        groups += group.split(u' ');
    return groups;
}

/// A quoted message may say "must" too.
QString ownWordsOf(QStringView text)
{
    static const Pattern quotation(uR"(["“][^"“”\n]{12,}["”])"_s);
    return quotation.replacedIn(withoutCode(text.left(longestJudged)), u"x"_s);
}

} // namespace

Firmness firmnessOf(QStringView text)
{
    static const Pattern firm = wordingPattern("firm"_L1);
    static const Pattern mild = wordingPattern("mild"_L1);
    static const Pattern command(
        uR"((?:\A\W*|[.:;—]\W*\s)(?:%1)\s)"_s.arg(rulesData("commands"_L1).toString().replace(u' ', u'|')));
    const QString words = ownWordsOf(text);
    if (firm.isIn(words))
        return Firmness::Firm;
    return mild.isIn(words) || command.isIn(words) ? Firmness::Mild : Firmness::None;
}

bool opensAsRule(QStringView text)
{
    static const Pattern standing(
        uR"(\A\W*(?:(?:always|never)\h+(?!\w+ed\b|been\b|on\b)\w|from now on\b|going forward\b|(?:new )?(?:rule|convention):|(?:all|every)\b[^.\n]{1,60}\bmust\b))"_s);
    return standing.isIn(text);
}

bool isPassing(QStringView text)
{
    static const Pattern passing = wordingPattern("passing"_L1);
    return passing.isIn(ownWordsOf(text));
}

bool namesOneTask(QStringView heading)
{
    static const Pattern task = wordingPattern("tasks"_L1);
    return task.isIn(heading);
}

const RuleWords &ruleWords()
{
    static const RuleWords words = [] {
        const QStringList idle = rulesData("idle"_L1).toString().split(u' ');
        return RuleWords{{idle.begin(), idle.end()}, groupsOfWords("synonyms"_L1), groupsOfWords("rivals"_L1)};
    }();
    return words;
}

} // namespace capsule
