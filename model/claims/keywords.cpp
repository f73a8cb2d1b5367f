#include "model/claims/keywords.h"

#include "model/claims/names.h"
#include "model/claims/wordlists.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

constexpr double commonWordWeight = 0.4;
/// Pairs of ideographs overlap, and some span two words.
constexpr double ideographPairWeight = 0.7;

constexpr double partOfNameWeight = 0.3;

QString withoutAccents(const QString &word)
{
    if (std::ranges::all_of(word, [](QChar c) { return c.unicode() < 0x80; })
        || word.front().script() != QChar::Script_Latin)
        return word;
    return word.normalized(QString::NormalizationForm_D).removeIf([](QChar c) { return c.isMark(); });
}

/// Without the endings that English, Spanish, Portuguese, French and German words take most.
QString baseFormOf(QStringView word)
{
    QString base = withoutAccents(word.toString().toCaseFolded());
    if (base.front().script() != QChar::Script_Latin)
        return base;
    if (base.size() > 3 && base.endsWith(u's') && !base.endsWith("ss"_L1))
        base.chop(1);
    for (const QLatin1StringView ending : {"ing"_L1, "ed"_L1, "ie"_L1, "e"_L1, "y"_L1}) {
        if (base.size() >= ending.size() + 3 && base.endsWith(ending)) {
            base.chop(ending.size());
            break;
        }
    }
    const bool endsDoubled = base.size() > 3 && base.back() == base[base.size() - 2];
    return endsDoubled ? base.chopped(1) : base;
}

/// The start of a word stands for all its forms, which needs no grammar of any language.
QString stemOf(const QString &base)
{
    switch (base.front().script()) {
    case QChar::Script_Hangul:
        return base.left(2);
    case QChar::Script_Cyrillic:
        return base.left(std::clamp<qsizetype>(base.size() - 1, 3, 5));
    default:
        return base.left(6);
    }
}

/// Korean and Russian words are listed in one form, and so are looked up by their stem.
QString listKeyOf(const QString &base)
{
    return base.front().script() == QChar::Script_Latin ? base : stemOf(base);
}

QString spelledOut(const QString &base)
{
    static const QHash<QString, QString> longForms = [] {
        QHash<QString, QString> listed;
        for (const QString &pair : listedWords("abbreviations"))
            listed.insert(baseFormOf(pair.section(u'=', 0, 0)), baseFormOf(pair.section(u'=', 1)));
        return listed;
    }();
    return longForms.value(base, base);
}

double weightOf(const QString &base)
{
    static const QHash<QString, double> weights = [] {
        QHash<QString, double> listed;
        for (const QString &word : listedWords("common"))
            listed.insert(listKeyOf(baseFormOf(word)), commonWordWeight);
        for (const QString &word : listedWords("filler"))
            listed.insert(listKeyOf(baseFormOf(word)), 0);
        return listed;
    }();
    return weights.value(listKeyOf(base), 1);
}

class KeywordList {
public:
    QList<Keyword> take() { return std::move(m_keywords); }

    void addWord(QStringView word, double factor = 1)
    {
        const QString base = spelledOut(baseFormOf(word));
        add({stemOf(base), word.toString(), weightOf(base) * factor});
    }

    void addIdeographs(QStringView run)
    {
        for (qsizetype i = 0; i + 2 <= run.size(); ++i) {
            if (weightOf(run.sliced(i, 2).toString()) == 0)
                ++i;
            else
                addWord(run.sliced(i, 2), ideographPairWeight);
        }
    }

    void addCodeName(QStringView name, CodeNames names)
    {
        static const Pattern part(uR"((?-i)\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}(?!\p{Ll}))"_s);
        add({name.toString().toCaseFolded().remove(u'_'), name.toString()});
        if (names == CodeNames::Whole)
            return;
        for (const QRegularExpressionMatch &match : part.findAll(name))
            addWord(match.capturedView(), partOfNameWeight);
    }

private:
    void add(const Keyword &keyword)
    {
        if (keyword.weight > 0 && !std::ranges::contains(m_keywords, keyword.stem, &Keyword::stem))
            m_keywords += keyword;
    }

    QList<Keyword> m_keywords;
};

} // namespace

QList<Keyword> keywordsOf(QStringView text, CodeNames names)
{
    static const Pattern word(
        uR"((?:https?://\S+|[a-z0-9_./@-]+\.[a-z]{1,4}\b|`[^`\s]*/[^`\s]*`|(?-i:[A-Z]{2,10})-\d+)(*SKIP)(*FAIL)|)"
        uR"((\p{Han}{2,})|[\x{30A1}-\x{30FC}]{2,}|[\x{AC00}-\x{D7A3}]{2,}|[\p{Latin}\p{Cyrillic}][\p{Latin}\p{Cyrillic}\d_]{2,})"_s);
    KeywordList keywords;
    for (const QRegularExpressionMatch &match : word.findAll(text.left(600))) {
        if (match.hasCaptured(1))
            keywords.addIdeographs(match.capturedView());
        else if (isSpelledLikeCode(match.capturedView()))
            keywords.addCodeName(match.capturedView(), names);
        else
            keywords.addWord(match.capturedView());
    }
    return keywords.take();
}

} // namespace capsule::verify
