#include "model/secrets/vocabulary.h"

#include "model/secrets/datafiles.h"

namespace capsule::secrets {

WordList::WordList(QStringList words)
    : m_sorted(std::move(words))
{
    m_sorted.sort();
    std::ranges::copy_if(std::as_const(m_sorted), std::back_inserter(m_unspaced),
                         [](const QString &word) { return isUnspaced(word.front()); });
}

bool WordList::has(QStringView word) const
{
    return std::ranges::binary_search(m_sorted, word, {}, [](const QString &entry) { return QStringView(entry); });
}

bool WordList::hasPartOf(QStringView text) const
{
    if (std::ranges::any_of(text, isUnspaced)
        && std::ranges::any_of(m_unspaced, [&](const QString &word) { return text.contains(word); }))
        return true;
    return std::ranges::any_of(partsOf(text), [&](QStringView part) { return has(part.toString().toLower()); });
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
        return Vocabulary{list(u"copulas"),    list(u"fillers"),          list(u"prepositions"),
                          list(u"attributes"), list(u"secretQualifiers"), list(u"publicQualifiers"),
                          list(u"accounts"),   list(u"defaults"),         list(u"ordinary")};
    }();
    return loaded;
}

QList<QStringView> partsOf(QStringView text)
{
    QList<QStringView> parts;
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
