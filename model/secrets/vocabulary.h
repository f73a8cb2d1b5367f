#pragma once

#include <QList>
#include <QString>

#include <array>

namespace capsule::secrets {

/// Words in lower case. Those of a script without spaces also match as part of a longer run.
class WordList {
public:
    WordList() = default;
    explicit WordList(const QStringList &words);

    bool has(QStringView word) const;
    bool hasInAnyCase(QStringView word) const;
    /// Whether one of the words is in a text or a name, such as "db_host" or "keyId", whatever its case.
    bool hasPartOf(QStringView text) const;
    /// Whether a word is in the list, or is a run without spaces that ends in one.
    bool hasEndOf(QStringView word) const;

private:
    static constexpr size_t bucketCount = 256;
    static size_t bucketOf(QStringView word);

    std::array<QStringList, bucketCount> m_buckets;
    QStringList m_unspaced;
};

/// The lists of words.json.
struct Vocabulary {
    WordList headFirstLabels; ///< Labels in languages that put all that describes a noun after it.
    WordList copulas; ///< Lead from a label to its value in English: "is".
    WordList otherCopulas; ///< The same in the other languages.
    WordList changeVerbs; ///< Lead to the value through a little word, outside English: "zmienione na".
    WordList fillers; ///< May stand before the value, and change nothing: "now".
    WordList prepositions; ///< Start a phrase that says what the label belongs to: "for".
    WordList attributes; ///< Turn the sentence to something about the credential: "hash", "stored".
    WordList topics; ///< Make the label part of a longer noun: "password reset".
    WordList secretQualifiers; ///< Make a key or token a credential: "API".
    WordList publicQualifiers; ///< Make a key or token something else: "cache".
    WordList passQualifiers; ///< Make "pass" a verdict or a round of work: "tests", "second".
    WordList accounts; ///< Label an account's name.
    WordList credentials; ///< What the name of a stored secret calls it: "token".
    WordList systems; ///< Say whose credential it is without a preposition: "database".
    WordList environments; ///< Tell the names of stored secrets apart: "staging".
    WordList defaults; ///< Stock values that protect nothing: "postgres".
    WordList placeholderOwners; ///< Start a placeholder: "tu", "votre".
    WordList placeholderWords; ///< Stand anywhere in a placeholder: "aqui", "replace".
    WordList ordinary; ///< What people write in place of a value: "unchanged", "see".
};

const Vocabulary &vocabulary();

/// Whether a character is Chinese, Japanese or Korean, where a value may touch the words around it.
inline bool isUnspaced(QChar c)
{
    return c >= u'\u2e80' && c < QChar::ReplacementCharacter;
}

/// The runs of letters and digits in a text, split also where camel case starts a new word.
QList<QStringView> partsOf(QStringView text);

} // namespace capsule::secrets
