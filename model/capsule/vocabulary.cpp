#include "model/capsule/vocabulary.h"

#include "model/storage/files.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype longestHeading = 200;
/// A longer heading is a sentence, in which a known word says little.
constexpr qsizetype mostWordsForPartialMatch = 7;

QStringList plainWords(QStringView text)
{
    QString plain = text.toString().normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar c) { return c.isMark() || c == u'\'' || c == u'’'; });
    QStringList words = wordsOf(plain);
    words.removeIf([](const QString &word) { return word.front().isDigit() || word == u"i"; });
    return words;
}

/// The heading's parts, the first being its name and the rest suffixes.
QList<QStringList> headingParts(QStringView heading)
{
    static const Pattern numbering(
        uR"(\A[\W_]*(?:[ivx]{1,4}|[a-z]|[一二三四五六七八九十]{1,2})[.)、](?!\w{1,3}\b)\s*)"_s);
    static const Pattern brackets(uR"([(（\[【][^)）\]】]*[)）\]】])"_s);
    static const Pattern divider(uR"(\s[-|/·]{1,2}\s|[—–:：])"_s);
    const QString whole = numbering.replacedIn(heading.left(longestHeading).toString(), {});
    const QString bare = brackets.replacedIn(whole, u" "_s);
    QList<QStringList> parts;
    for (const QStringView part :
         qTokenize(divider.replacedIn(plainWords(bare).isEmpty() ? whole : bare, u"\n"_s), u'\n')) {
        if (const QStringList words = plainWords(part); !words.isEmpty())
            parts += words;
    }
    return parts;
}

/// In the file, "*" before or after a phrase stands for any further words.
QString phraseKey(const QStringList &words, bool openStart, bool openEnd)
{
    return (openStart ? "*"_L1 : ""_L1) + words.join(u' ') + (openEnd ? "*"_L1 : ""_L1);
}

const QHash<QString, Concept> &phrases()
{
    static const QHash<QString, Concept> table = [] {
        QHash<QString, Concept> byKey;
        const QJsonObject file = QJsonDocument::fromJson(readResource(u"vocabulary.json"_s)).object();
        for (auto entry = file.begin(); entry != file.end(); ++entry) {
            const Concept meaning = conceptFromId(entry.key()).value();
            for (const QJsonValue language : entry->toObject()) {
                for (const QString &phrase : language.toString().split(", "_L1)) {
                    const QStringList words = plainWords(phrase);
                    byKey.insert(phraseKey(words, false, false), meaning);
                    byKey.insert(phraseKey(words, phrase.startsWith(u'*'), phrase.endsWith(u'*')), meaning);
                }
            }
        }
        return byKey;
    }();
    return table;
}

/// The longest known phrase among the words wins, then the earliest.
Concept partialMeaning(const QStringList &words)
{
    const qsizetype count = words.size();
    const bool isUnspaced = std::ranges::any_of(words, [](const QString &word) { return isUnspacedScript(word[0]); });
    if (count > mostWordsForPartialMatch * (isUnspaced ? 2 : 1))
        return Concept::Other;
    for (qsizetype length = count - 1; length > 0; --length) {
        for (qsizetype start = 0; start + length <= count; ++start) {
            const QStringList part = words.sliced(start, length);
            for (const QString &key :
                 {phraseKey(part, start > 0, start + length < count), phraseKey(part, true, true)}) {
                if (const auto found = phrases().constFind(key); found != phrases().cend())
                    return *found;
            }
        }
    }
    return Concept::Other;
}

} // namespace

QString headingKey(QStringView heading)
{
    return headingParts(heading).value(0).join(u' ');
}

HeadingMeaning meaningOfHeading(QStringView heading)
{
    const QList<QStringList> parts = headingParts(heading);
    if (parts.isEmpty())
        return {};
    const Concept suffix = parts.size() == 2 ? phrases().value(parts[1].join(u' '), Concept::Other) : Concept::Other;
    // "Pending / Next steps" is where an agent starts.
    if (const auto found = phrases().constFind(parts.first().join(u' ')); found != phrases().cend())
        return {*found == Concept::OpenLoops && suffix == Concept::Next ? suffix : *found, true};
    if (const Concept meaning = partialMeaning(parts.first()); meaning != Concept::Other)
        return {meaning, false};
    // "Phase 2: Dead ends". One word after a dash is more often a status than a name.
    return {suffix == Concept::Next || parts.last().size() > 1 ? suffix : Concept::Other, false};
}

} // namespace capsule
