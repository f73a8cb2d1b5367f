#include "model/compare/pairing.h"

#include "model/outline/blocks.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QHash>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Sorted hashes of an item's telling words.
using Terms = QList<size_t>;

/// Across sections, only a near copy is the same item.
constexpr double thresholdAcrossGroups = 0.75;
/// A word in more items than this finds no candidates, which keeps the work linear.
constexpr qsizetype commonTermLimit = 64;

QStringView stemOf(QStringView word)
{
    for (const QLatin1StringView ending : {"ing"_L1, "ed"_L1, "es"_L1, "s"_L1, "e"_L1}) {
        if (word.size() > ending.size() + 2 && word.endsWith(ending) && !word.endsWith(u"ss"))
            return word.chopped(ending.size());
    }
    return word;
}

Terms termsOf(QStringView text)
{
    static const QSet<QString> idle = [] {
        const QStringList words =
            u"a an the and or of to in on at for with by from as is are was be it its this that we "
            "use uses using do does don t not no never always must should all any only x "
            "before after every each when then than so if but into via can will has have been now "
            "de la el o e y en em da que para com un um le les et der die das und"_s.split(u' ');
        return QSet<QString>(words.begin(), words.end());
    }();
    // A path is one thing, and must not outweigh what is said about it.
    static const Pattern path(uR"((?<![\w.-])(?:[\w.-]++/)++([\w-]++)\.[a-z]{1,5}\b)"_s);
    text = text.left(4000);
    const QStringList words = text.contains(u'/') ? wordsOf(path.replacedIn(text.toString(), u"\\1"_s)) : wordsOf(text);
    Terms terms;
    terms.reserve(words.size());
    for (qsizetype i = 0; i < words.size(); ++i) {
        // One ideograph says little; two in a row are about a word.
        if (isUnspacedScript(words[i].front()) && i + 1 < words.size() && isUnspacedScript(words[i + 1].front()))
            terms += qHash(words[i] + words[i + 1]);
        else if (!isUnspacedScript(words[i].front()) && !idle.contains(words[i]))
            terms += qHash(stemOf(words[i]));
    }
    std::ranges::sort(terms);
    terms.erase(std::ranges::unique(terms).begin(), terms.end());
    return terms;
}

double scoreOf(const Terms &first, const Terms &second)
{
    qsizetype common = 0;
    for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end();) {
        const std::strong_ordering order = *a <=> *b;
        common += int(order == 0);
        a += int(order <= 0);
        b += int(order >= 0);
    }
    if (common == 0)
        return 0;
    const auto shared = double(common);
    const auto smaller = double(std::min(first.size(), second.size()));
    const auto larger = double(std::max(first.size(), second.size()));
    // An item that gained its reason is still that item, though most of its words are new.
    const bool hasGrown = shared >= 2 && shared >= 0.9 * smaller && larger <= 6 * smaller;
    const double dice = 2 * shared / (smaller + larger);
    // One word in common is chance, unless it is all that both have.
    return shared == 1 && larger > 1 ? dice * 0.7 : std::max(dice, hasGrown ? 0.6 : 0);
}

/// A quick bound on scoreOf().
bool mayScore(double least, qsizetype shared, qsizetype firstSize, qsizetype secondSize)
{
    return 2 * double(shared) / double(firstSize + secondSize) >= least
        || 10 * shared >= 9 * std::min(firstSize, secondSize);
}

/// The items that hold each term.
using TermIndex = QHash<size_t, QList<qsizetype>>;

struct Sharing {
    QList<qsizetype> items;
    qsizetype commonTerms = 0; ///< Those that too many items hold to be counted.
};

/// Adds to each item's `hits` the number of `terms` that it holds.
Sharing countHits(const TermIndex &index, const Terms &terms, QList<qsizetype> &hits)
{
    Sharing sharing;
    for (const size_t term : terms) {
        const QList<qsizetype> items = index.value(term);
        if (items.size() > commonTermLimit) {
            ++sharing.commonTerms;
            continue;
        }
        for (const qsizetype item : items) {
            if (hits[item] == 0)
                sharing.items += item;
            ++hits[item];
        }
    }
    return sharing;
}

struct Candidate {
    double score;
    qsizetype before;
    qsizetype after;
};

class Pairer {
public:
    Pairer(const QList<Pairable> &before, const QList<Pairable> &after)
        : m_before(before)
        , m_after(after)
        , m_beforeTaken(before.size())
        , m_afterTaken(after.size())
    {
    }

    void pairEqual(bool withinGroup)
    {
        const auto keyOf = [&](const Pairable &item) {
            return contentKey(item.text) + u'\n' + (withinGroup ? item.group : QString());
        };
        QHash<QString, QList<qsizetype>> waiting;
        for (qsizetype b = 0; b < m_before.size(); ++b) {
            if (!m_beforeTaken[b])
                waiting[keyOf(m_before[b])] += b;
        }
        for (qsizetype a = 0; a < m_after.size() && !waiting.isEmpty(); ++a) {
            const auto found = m_afterTaken[a] ? waiting.end() : waiting.find(keyOf(m_after[a]));
            if (found != waiting.end() && !found->isEmpty())
                take({found->takeFirst(), a, true});
        }
    }

    void pairSimilar(double threshold)
    {
        QList<Candidate> candidates = findCandidates(threshold);
        std::ranges::sort(candidates, {}, [](const Candidate &c) { return std::tuple(-c.score, c.after, c.before); });
        for (const Candidate &candidate : std::as_const(candidates)) {
            if (!m_beforeTaken[candidate.before] && !m_afterTaken[candidate.after])
                take({candidate.before, candidate.after, false});
        }
    }

    QList<Pairing> pairings;

private:
    void take(Pairing pairing)
    {
        m_beforeTaken[pairing.before] = m_afterTaken[pairing.after] = true;
        pairings += pairing;
    }

    QList<Candidate> findCandidates(double threshold) const
    {
        QList<Terms> beforeTerms(m_before.size());
        TermIndex index;
        for (qsizetype b = 0; b < m_before.size() && pairings.size() < m_after.size(); ++b) {
            beforeTerms[b] = m_beforeTaken[b] ? Terms() : termsOf(m_before[b].text);
            for (const size_t term : std::as_const(beforeTerms[b]))
                index[term] += b;
        }
        QList<Candidate> candidates;
        QList<qsizetype> hits(m_before.size());
        for (qsizetype a = 0; a < m_after.size() && !index.isEmpty(); ++a) {
            const Terms terms = m_afterTaken[a] ? Terms() : termsOf(m_after[a].text);
            const auto [sharing, uncounted] = countHits(index, terms, hits);
            for (const qsizetype b : sharing) {
                const bool isSameGroup = m_before[b].group == m_after[a].group;
                const double least = isSameGroup ? threshold : std::max(threshold, thresholdAcrossGroups);
                const qsizetype mostShared = std::exchange(hits[b], 0) + uncounted;
                if (!mayScore(least, mostShared, beforeTerms[b].size(), terms.size()))
                    continue;
                if (const double score = scoreOf(beforeTerms[b], terms); score >= least)
                    candidates.append({score + (isSameGroup ? 0.1 : 0), b, a});
            }
        }
        return candidates;
    }

    const QList<Pairable> &m_before;
    const QList<Pairable> &m_after;
    QList<bool> m_beforeTaken;
    QList<bool> m_afterTaken;
};

} // namespace

QList<Pairing> pairItems(const QList<Pairable> &before, const QList<Pairable> &after, double threshold)
{
    Pairer pairer(before, after);
    pairer.pairEqual(true);
    pairer.pairEqual(false);
    pairer.pairSimilar(threshold);
    std::ranges::sort(pairer.pairings, {}, &Pairing::after);
    return pairer.pairings;
}

QString contentKey(QStringView text)
{
    QString key(text.size(), Qt::Uninitialized);
    QChar *end = key.data();
    for (QStringView line : text.tokenize(u'\n')) {
        // A quote's marks move with its wrapping, and a table's dashes with the width of its columns.
        if (line.startsWith(u"> "))
            line = line.sliced(2);
        const bool isTableRule =
            line.contains(u'|') && std::ranges::all_of(line, [](QChar c) { return QStringView(u"|-: ").contains(c); });
        for (const QChar character : line.sliced(listMarkerLength(line))) {
            if (!character.isSpace() && !(isTableRule && character == u'-'))
                *end++ = character;
        }
    }
    key.truncate(end - key.constData());
    return key;
}

double similarity(QStringView first, QStringView second)
{
    return scoreOf(termsOf(first), termsOf(second));
}

} // namespace capsule
