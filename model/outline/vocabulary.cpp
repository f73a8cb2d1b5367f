#include "model/outline/vocabulary.h"

#include "model/outline/progress.h"
#include "model/storage/files.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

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
    plain.removeIf([](QChar c) { return c.unicode() < 0x80 ? c == u'\'' : c.isMark() || c == u'’'; });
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
    const QString divided = divider.replacedIn(plainWords(bare).isEmpty() ? whole : bare, u"\n"_s);
    QList<QStringList> parts;
    for (const QStringView part : qTokenize(divided, u'\n')) {
        if (const QStringList words = plainWords(part); !words.isEmpty())
            parts += words;
    }
    return parts;
}

struct Phrases {
    /// In the file and in these keys, "*" before or after a phrase stands for any further words.
    QHash<QString, HeadingMeaning> meanings;
    QSet<QString> openPhraseStarts; ///< The first word of each phrase with a "*".
};

QString phraseKey(const QString &words, bool openStart, bool openEnd)
{
    return (openStart ? "*"_L1 : ""_L1) + words + (openEnd ? "*"_L1 : ""_L1);
}

void addPhrases(Phrases &phrases, const QJsonObject &languages, HeadingMeaning meaning)
{
    for (const QJsonValue language : languages) {
        for (const QStringView phrase : qTokenize(language.toString(), u", ", Qt::SkipEmptyParts)) {
            const QStringList words = plainWords(phrase);
            const QString key = words.join(u' ');
            phrases.meanings.insert(key, meaning);
            if (!phrase.startsWith(u'*') && !phrase.endsWith(u'*'))
                continue;
            phrases.meanings.insert(phraseKey(key, phrase.startsWith(u'*'), phrase.endsWith(u'*')), meaning);
            phrases.openPhraseStarts += words.value(0);
        }
    }
}

Phrases loadPhrases()
{
    Phrases loaded;
    const QJsonObject file = QJsonDocument::fromJson(readResource(u"vocabulary.json"_s)).object();
    // The loose phrases go in first, so that a firm one takes the place of its like.
    for (const bool isLoose : {true, false}) {
        for (auto entry = file.begin(); entry != file.end(); ++entry) {
            const QJsonObject languages = entry->toObject();
            addPhrases(loaded, isLoose ? languages["loose"_L1].toObject() : languages,
                       {.meaning = conceptFromId(entry.key()).value(), .isLoose = isLoose});
        }
    }
    return loaded;
}

const Phrases &phrases()
{
    static const Phrases loaded = loadPhrases();
    return loaded;
}

/// A phrase that stands at `start` among the words, with a "*" wherever further words do.
std::optional<HeadingMeaning> phraseAt(const QStringList &words, qsizetype start, qsizetype length)
{
    const Phrases &known = phrases();
    if (!known.openPhraseStarts.contains(words[start]))
        return std::nullopt;
    const QString part = words.sliced(start, length).join(u' ');
    for (const QString &key :
         {phraseKey(part, start > 0, start + length < words.size()), phraseKey(part, true, true)}) {
        if (const auto found = known.meanings.constFind(key); found != known.meanings.cend())
            return *found;
    }
    return std::nullopt;
}

/// Of a sentence, only the first words say what is below it: "Next steps for whoever takes over the …".
std::optional<HeadingMeaning> openingPhrase(const QStringList &words)
{
    for (qsizetype length = mostWordsForPartialMatch; length > 1; --length) {
        if (const std::optional<HeadingMeaning> found = phraseAt(words, 0, length))
            return HeadingMeaning{.meaning = found->meaning, .isLoose = true};
    }
    return std::nullopt;
}

/// The longest known phrase among the words wins, then a firm one, then one that names open work, then the earliest.
std::optional<HeadingMeaning> partialMeaning(const QStringList &words)
{
    const qsizetype count = words.size();
    const bool isUnspaced = std::ranges::any_of(words, [](const QString &word) { return isUnspacedScript(word[0]); });
    if (count > mostWordsForPartialMatch * (isUnspaced ? 2 : 1))
        return openingPhrase(words);
    const auto rankOf = [](const HeadingMeaning &found) {
        return std::pair(!found.isLoose, found.isLoose && isOpenWork(found.meaning));
    };
    std::optional<HeadingMeaning> best;
    for (qsizetype length = count - 1; length > 0; --length) {
        for (qsizetype start = 0; start + length <= count; ++start) {
            const std::optional<HeadingMeaning> found = phraseAt(words, start, length);
            if (found && (!best || rankOf(*found) > rankOf(*best)))
                best = found;
        }
        // "Next steps for the tech stack": what only describes a thing gives way to a shorter, firm phrase.
        if (best && (!best->isLoose || isOpenWork(best->meaning) || best->meaning == Concept::Done))
            break;
    }
    return best;
}

std::optional<HeadingMeaning> meaningOfWords(QStringList words)
{
    static const QStringList qualifiers =
        u"the a our my some key main major important critical notable known other more additional further potential "
        "possible current recent latest new immediate recommended suggested required technical design architecture "
        "architectural deliberately explicitly so far today this session"_s.split(u' ');
    const QHash<QString, HeadingMeaning> &meanings = phrases().meanings;
    auto found = meanings.constFind(words.join(u' '));
    if (found != meanings.cend())
        return HeadingMeaning{found->meaning, !found->isLoose, true, found->isLoose};
    const std::optional<HeadingMeaning> partial = partialMeaning(words);
    words.removeIf([](const QString &word) { return qualifiers.contains(word); });
    found = meanings.constFind(words.join(u' '));
    if (found == meanings.cend() || (partial && !partial->isLoose && partial->meaning != found->meaning))
        return partial;
    return HeadingMeaning{found->meaning, false, true, !partial || partial->isLoose};
}

HeadingMeaning meaningOfParts(const QList<QStringList> &parts)
{
    if (parts.isEmpty())
        return {};
    const std::optional<HeadingMeaning> name = meaningOfWords(parts.first());
    const HeadingMeaning suffix =
        parts.size() == 2 ? meaningOfWords(parts[1]).value_or(HeadingMeaning()) : HeadingMeaning();
    const bool leadsOn = suffix.meaning == Concept::Next && suffix.isWhole;
    // "Pending / Next steps" is where an agent starts.
    if (name && name->isExact)
        return name->meaning == Concept::OpenLoops && leadsOn && suffix.isExact ? suffix : *name;
    // "Phase 2: Dead ends". One word after a dash is more often a status than a name.
    const bool suffixNames = leadsOn || (suffix.isWhole && parts.last().size() > 1);
    if (name && (!name->isLoose || !suffixNames || (suffix.isLoose && !leadsOn)))
        return *name;
    return suffixNames ? HeadingMeaning{.meaning = suffix.meaning, .isLoose = suffix.isLoose} : HeadingMeaning();
}

/// "Resolved blockers" holds finished work, and "Refunds (in progress)" open work.
HeadingMeaning withProgress(HeadingMeaning meaning, QStringView heading)
{
    using enum Concept;
    const bool saysLittle = meaning.meaning == Other || (meaning.isLoose && !meaning.isWhole);
    const bool isOpen = isOpenWork(meaning.meaning);
    if (meaning.meaning != Done && !saysLittle && !isOpen)
        return meaning;
    const Progress progress = progressOfHeading(heading.left(longestHeading));
    if (progress == Progress::Open && !isOpen && !meaning.isExact)
        return {.meaning = OpenLoops, .isWhole = true, .isLoose = true};
    const bool isFinished = progress == Progress::Finished || (progress == Progress::PartFinished && !isOpen);
    if (!isFinished || (isOpen && meaning.isExact && !holdsAnyOf(heading, u"(（[—–:：-~")))
        return meaning;
    return {Done, meaning.meaning == Done && meaning.isExact, true, meaning.meaning != Done || meaning.isLoose};
}

} // namespace

Concept firmMeaningOf(HeadingMeaning heading)
{
    return heading.isLoose ? Concept::Other : heading.meaning;
}

QString headingKey(QStringView heading)
{
    return headingParts(heading).value(0).join(u' ');
}

HeadingMeaning meaningOfHeading(QStringView heading)
{
    return readHeading(heading).meaning;
}

HeadingReading readHeading(QStringView heading)
{
    const QList<QStringList> parts = headingParts(heading);
    return {parts.value(0).join(u' '), withProgress(meaningOfParts(parts), heading)};
}

} // namespace capsule
