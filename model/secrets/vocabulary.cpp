#include "model/secrets/vocabulary.h"

#include "model/secrets/datafiles.h"

namespace capsule::secrets {

WordList::WordList(const QStringList &words)
{
    for (const QString &word : words) {
        m_buckets[bucketOf(word)] += word;
        if (isUnspaced(word.front()))
            m_unspaced += word;
    }
}

size_t WordList::bucketOf(QStringView word)
{
    return (word.front().unicode() * 31U + word.back().unicode() * 7U + word.size()) % bucketCount;
}

bool WordList::has(QStringView word) const
{
    if (word.isEmpty())
        return false;
    const auto isWord = [&](const QString &entry) {
        return entry.size() == word.size() && std::ranges::equal(entry, word);
    };
    return std::ranges::any_of(m_buckets[bucketOf(word)], isWord);
}

bool WordList::hasInAnyCase(QStringView word) const
{
    return std::ranges::all_of(word, [](QChar c) { return c.isLower(); }) ? has(word) : has(word.toString().toLower());
}

bool WordList::hasPartOf(QStringView text) const
{
    if (std::ranges::all_of(text, [](QChar c) { return c >= u'a' && c <= u'z'; }))
        return has(text);
    if (std::ranges::any_of(text, isUnspaced)
        && std::ranges::any_of(m_unspaced, [&](const QString &word) { return text.contains(word); }))
        return true;
    return std::ranges::any_of(partsOf(text), [&](QStringView part) { return hasInAnyCase(part); });
}

bool WordList::hasEndOf(QStringView word) const
{
    if (word.isEmpty() || !isUnspaced(word.back()))
        return has(word);
    return std::ranges::any_of(m_unspaced, [&](const QString &entry) { return word.endsWith(entry); });
}

const Vocabulary &vocabulary()
{
    static const Vocabulary loaded = [] {
        const QJsonDocument file = dataFile("words.json");
        const auto list = [&](QStringView name) { return WordList(stringsOf(file[name])); };
        return Vocabulary{
            .headFirstLabels = list(u"headFirstLabels"),
            .copulas = list(u"copulas"),
            .otherCopulas = list(u"otherCopulas"),
            .changeVerbs = list(u"changeVerbs"),
            .fillers = list(u"fillers"),
            .prepositions = list(u"prepositions"),
            .attributes = list(u"attributes"),
            .topics = list(u"topics"),
            .secretQualifiers = list(u"secretQualifiers"),
            .publicQualifiers = list(u"publicQualifiers"),
            .passQualifiers = list(u"passQualifiers"),
            .accounts = list(u"accounts"),
            .credentials = list(u"credentials"),
            .systems = list(u"systems"),
            .environments = list(u"environments"),
            .defaults = list(u"defaults"),
            .placeholderOwners = list(u"placeholderOwners"),
            .placeholderWords = list(u"placeholderWords"),
            .ordinary = list(u"ordinary"),
        };
    }();
    return loaded;
}

QList<QStringView> partsOf(QStringView text)
{
    QList<QStringView> parts;
    parts.reserve(std::min<qsizetype>(text.size(), 16));
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const bool isBreak = i == text.size() || !text[i].isLetterOrNumber();
        if (!isBreak && (i == 0 || !text[i].isUpper() || !text[i - 1].isLower()))
            continue;
        if (i > start)
            parts.append(text.sliced(start, i - start));
        start = isBreak ? i + 1 : i;
    }
    return parts;
}

} // namespace capsule::secrets
