#include "model/secrets/sentences.h"

#include "model/secrets/evidence.h"
#include "model/secrets/looks.h"
#include "model/secrets/placeholders.h"
#include "model/secrets/sieve.h"
#include "model/secrets/syntax.h"
#include "model/secrets/vocabulary.h"

using namespace Qt::StringLiterals;

namespace capsule::secrets {
namespace {

constexpr int wordsInReach = 12;
constexpr qsizetype labelsInReach = 4;
constexpr qsizetype longestGap = 80;
constexpr qsizetype shortestJudged = 24;

/// How many words may stand between a label and its colon. "Password staging:" still announces a password, but in
/// "Key change:" the label is an adjective.
int looseWordsAfter(const Scan &scan, const Label &label)
{
    const QStringView spelling = label.range.of(scan.folded());
    if (vocabulary().headFirstLabels.has(spelling))
        return 4;
    return !label.isPlain && spelling == u"key" ? 0 : 1;
}

/// Whether a row of words goes on with the sentence, and is no passphrase: "checked against breached lists".
bool isProse(QStringView words)
{
    const QStringView first = words.first(words.indexOf(u' '));
    return vocabulary().ordinary.hasPartOf(words) || vocabulary().prepositions.hasPartOf(words)
        || (first.size() > 5 && (first.endsWith(u"ed") || first.endsWith(u"ly")));
}

/// Reads on from a label word by word, and keeps track of how firmly the next word is tied to it.
class SentenceReader {
public:
    SentenceReader(Scan &scan, const QList<Label> &labels, const Label &label)
        : m_scan(scan)
        , m_labels(labels)
        , m_label(label)
        , m_offset(label.range.end)
    {
    }

    /// Reads no word that starts at or after `limit`.
    void read(qsizetype limit)
    {
        skipClosingMarks();
        if (m_link == Link::Adjacent && isInsideCode(m_scan, {m_label.range.start, m_offset}))
            return;
        for (int words = 0; words < wordsInReach && m_offset < limit && readGap(); ++words) {
            if (m_scan.at(m_offset) == u'\n') {
                readLineBelow();
                return;
            }
            const Value value = valueAt(m_scan, m_offset, std::min(limit - m_offset + shortestJudged, longestJudged));
            if (tryPhrase() || (!m_namesPlace && tryValue(m_link, value)) || !passOver(value))
                return;
            m_offset = std::max(value.next, m_offset + 1);
        }
    }

private:
    bool tryValue(Link link, const Value &value)
    {
        const QStringView text = value.range.of(m_scan.text());
        if (const qsizetype length = assignedNameLength(m_scan, text); length > 0 && link != Link::Assigned)
            return tryAssignment(link, value, {value.range.start, value.range.start + length});
        // After "Password changed:" or "Secret removed:" comes the commit that did it.
        if (m_hasLooseWord && text.size() <= 12 && isShortHash(text) && !std::ranges::all_of(text, isAsciiDigit))
            return false;
        return reportIfLikely(m_scan, m_label, link, value);
    }

    /// NAME=value near a label is judged by its own name, or without a label in that, by a value that is random.
    bool tryAssignment(Link link, const Value &whole, Range name)
    {
        const Value value = valueAt(m_scan, name.end + 1);
        const auto own = labelsIn(m_labels, name);
        const auto announces = [&](const Label &label) { return isLikelySecret(m_scan, label, Link::Assigned, value); };
        const auto isRandom = [&] {
            const QStringView text = value.range.of(m_scan.text());
            const Look look = lookOf(m_scan, text);
            return !vocabulary().attributes.hasPartOf(name.of(m_scan.text())) && look >= Look::Strong
                && (look == Look::Hex || isMostlyRandom(text) || hasPasswordSymbol(text));
        };
        // The name stays in the range, because dismissals are stored by the range's text.
        return (own.empty() ? isRandom() : std::ranges::any_of(own, announces))
            && reportIfLikely(m_scan, m_label, link, whole);
    }

    void skipClosingMarks()
    {
        while (m_offset < m_label.range.end + 4 && isOneOf(m_scan.at(m_offset), u"*_`\"'])\\"))
            ++m_offset;
        // The end of a tag: <password>
        if (m_scan.at(m_offset) == u'>' && m_scan.at(m_label.range.start - 1) != u'/') {
            ++m_offset;
            m_link = Link::Stated;
        }
    }

    void connect(Link link)
    {
        m_link = m_isSubject ? link : Link::Nearby;
        if (m_isTopic && link != Link::Assigned)
            m_link = Link::Topic;
        m_namesPlace = false;
        m_expectsValue = true;
    }

    /// Reads the punctuation up to the next word. False at the end of the sentence.
    bool readGap()
    {
        for (const qsizetype end = m_offset + longestGap; m_offset < end; ++m_offset) {
            const QChar c = m_scan.at(m_offset);
            const QChar next = m_scan.at(m_offset + 1);
            if (c == u'。' || c == u';' || ((c == u'.' || c == u'?') && next.isSpace()))
                return false;
            if (c == u'=' && m_offset == m_label.range.end && next == u' ')
                return false;
            if (c == u'=' && m_offset == m_label.range.end)
                connect(Link::Assigned);
            else if (c == u':' || c == u'=')
                connect(Link::Stated);
            else if (isOneOf(c, u"|—–→") || (c == u'-' && (next == u' ' || next == u'>')))
                connect(Link::Adjacent);
            else if (isOneOf(c, u",，、"))
                passComma();
            else if (c == u'(' && !m_expectsValue)
                m_inPhrase = true;
            else if (const qsizetype tag = c == u'<' ? inlineTagLength(m_scan, m_offset) : 0; tag > 0)
                passTag(tag);
            else if (!isDecoration(c, next))
                return true;
        }
        return false;
    }

    void passComma()
    {
        // A call's next argument is still tied to the label, as in define("PASSWORD", "hunter2").
        if (m_link == Link::Adjacent && m_scan.at(m_offset + 2) == u'"'
            && m_scan.at(valueAt(m_scan, m_offset + 2).next) != u':')
            return;
        // In "{email, password, role: 'driver'}", the next colon belongs to another field.
        m_isSubject = m_isSubject && (m_inPhrase || m_offset > m_label.range.end + 1);
        m_link = Link::Nearby;
    }

    void passTag(qsizetype length)
    {
        if (m_scan.folded().sliced(m_offset).startsWith(u"<td"))
            connect(Link::Adjacent);
        m_offset += length - 1;
    }

    bool isDecoration(QChar c, QChar next) const
    {
        // A quote that touches the word before it closes a span in which the label stood.
        const QChar before = m_scan.at(m_offset - 1);
        const bool closes = (c == u'`' || c == u'"') && next.isSpace() && !before.isSpace();
        const bool startsDefault = c == u'-' && before == u':'; // ${NAME:-value}
        const bool foldsBlock = c == u'-' && next == u'\n'; // YAML's >- and |-
        return closes || startsDefault || foldsBlock || isOneOf(c, u" *()>\ufffd") || (c == u'\\' && next == u'"');
    }

    /// Takes in a word that is not the value. False if no value can follow it.
    bool passOver(const Value &value)
    {
        const Vocabulary &words = vocabulary();
        const QStringView word = value.range.of(m_scan.folded());
        const bool isReference =
            word.startsWith(u'[') || word.startsWith(u'•') || word.startsWith(u'$') || word.startsWith(u'<');
        const bool isAttribute = words.attributes.has(word)
            || (!word.isEmpty() && isUnspaced(word.front()) && words.attributes.hasPartOf(word));
        // In "the password for the test account", the attribute only says whose it is.
        const bool namesOwner = m_inPhrase && m_isSubject && !m_expectsValue;
        if (m_link == Link::Assigned || isReference || (isAttribute && !namesOwner))
            return false;
        if (passCopula(word))
            return true;
        const bool namesSystem = m_label.isPlain && (words.systems.has(word) || words.environments.has(word));
        if (!m_inPhrase && !m_expectsValue && !words.prepositions.has(word))
            passLooseWord(word, namesSystem);
        if (words.fillers.has(word) && !m_namesPlace)
            return true;
        // What follows "is" was no value, or the label only qualifies other words: "password reset mail".
        const bool isPreposition = words.prepositions.has(word);
        m_inPhrase = m_inPhrase || isPreposition;
        const bool wasNoValue = m_expectsValue && m_link != Link::Adjacent && word != "from"_L1; // "changed from … to"
        if (wasNoValue || (!m_inPhrase && !namesSystem && --m_looseWordsLeft < 0))
            m_isSubject = false;
        m_namesPlace = isPreposition;
        m_expectsValue = false;
        m_link = Link::Nearby;
        return true;
    }

    void passLooseWord(QStringView word, bool namesSystem)
    {
        m_hasLooseWord = true;
        m_isTopic = m_isTopic || vocabulary().topics.has(word);
        // In "the password box is narrow", an everyday word describes the box.
        if (!namesSystem && !vocabulary().fillers.has(word) && isAsciiAlnum(m_scan.at(m_label.range.start)))
            m_label.allowsBareWord = false;
    }

    /// Takes in a word if it leads to the value, as "is" does.
    bool passCopula(QStringView word)
    {
        const Vocabulary &words = vocabulary();
        const bool followsVerb = std::exchange(m_followsChangeVerb, words.changeVerbs.has(word));
        if (m_followsChangeVerb || (followsVerb && word.size() <= 4)) {
            connect(Link::Adjacent);
            return true;
        }
        const bool isEnglish = words.copulas.has(word);
        if (!isEnglish && !words.otherCopulas.hasEndOf(word))
            return false;
        // "La password è scaduta" has an English label, but not English words around it.
        if (!isEnglish && isAsciiAlnum(m_scan.at(m_label.range.start)))
            m_label.allowsBareWord = false;
        // A sentence about `form.password` or about email/password describes it, and gives no value.
        if (m_scan.at(m_label.range.end) == u'`' || m_scan.at(m_label.range.start - 1) == u'/')
            m_label.allowsBareWord = false;
        // In "password reset to hunter2", the word after the label was a verb.
        m_isTopic = m_isTopic && word != "to"_L1;
        connect(word == "to"_L1 || word == "are"_L1 || word == "were"_L1 ? Link::Adjacent : Link::Stated);
        return true;
    }

    /// A passphrase without quotes is a row of words up to the end of the clause.
    bool tryPhrase()
    {
        static const Regex phrase(R"(^[a-z]{2,12}(?: [a-z]{2,12}){3,23}+)");
        if (!m_label.isForPeople() || m_link < Link::Stated)
            return false;
        const auto match = m_scan.match(phrase, m_scan.lineAfter(m_offset, 320).of(m_scan.text()));
        // Only a phrase as long as a wallet's may hold everyday words.
        if (!match.hasMatch() || (match.capturedView().count(u' ') < 11 && isProse(match.capturedView())))
            return false;
        const Range range = rangeOf(match, 0, m_offset);
        return reportIfLikely(m_scan, m_label, Link::Stated, {range, range.end});
    }

    void readLineBelow()
    {
        // Blank lines, a fence, a list's marker, or the "value:" that follows a variable's name in a manifest.
        static const Regex lead(R"(^(?:\s*(?:```|~~~)\w*\n)?[\s>]*(?:[-*] +)?(?:\*\*)?(value: *)?)");
        const Range line = m_scan.lineBefore(m_label.range.start, longestGap);
        const bool isTitle = m_offset - m_label.range.end <= 2 && line.length() < 32;
        const bool isWrapped = m_expectsValue && m_scan.at(m_offset - 1).isLetter();
        if (m_link <= Link::Nearby || m_link == Link::Assigned || m_offset >= m_scan.text().size())
            return;
        const auto match = m_scan.match(lead, m_scan.text().sliced(m_offset).left(longestGap));
        Value value = valueAt(m_scan, m_offset + match.capturedEnd());
        // In a list of names in backticks, the next name is no value.
        value.isQuoted = value.isQuoted && (m_expectsValue || match.hasCaptured(1));
        const bool standsAlone = m_scan.lineAfter(value.next, 4).length() < 3;
        if (isWrapped || match.hasCaptured(1))
            tryValue(match.hasCaptured(1) ? Link::Stated : m_link, value);
        else if (standsAlone && m_scan.at(value.next) != u':' && (m_expectsValue || isTitle))
            tryValue(value.isQuoted ? Link::Stated : Link::Adjacent, value);
    }

    Scan &m_scan;
    const QList<Label> &m_labels;
    Label m_label;
    qsizetype m_offset;
    Link m_link = Link::Adjacent;
    int m_looseWordsLeft = looseWordsAfter(m_scan, m_label);
    bool m_hasLooseWord = false; ///< A word has followed the label that does not say whose credential it is.
    bool m_isTopic = m_label.isTopic; ///< That word makes a longer noun of the label.
    bool m_followsChangeVerb = false;
    bool m_isSubject = true; ///< The sentence is still about the label.
    bool m_inPhrase = false; ///< A preposition or bracket has begun to say whose credential it is.
    bool m_namesPlace = false; ///< The next word follows a preposition.
    bool m_expectsValue = false; ///< The last thing read was a colon or a copula.
};

/// "Use hunter2 as the password", "hunter2 is the admin password".
void findValueBefore(Scan &scan, const Label &label)
{
    static const Regex lead(
        R"((?<![^ (])\**([^ *(\]]{4,})\** (?:is|as|ist|als|es|como|é|est|comme) (?:the|our|my|your|its|das|la|el|a|o|le) (?:[\w-]+ ){0,2}$)");
    if (!label.isPlain || scan.at(label.range.start - 1) != u' ')
        return;
    const Value after = valueAt(scan, std::min(label.range.end + 1, scan.text().size()), shortestJudged);
    if (!endsClause(scan, label.range.end) && !vocabulary().prepositions.has(after.range.of(scan.folded())))
        return;
    const Range head = scan.lineBefore(label.range.start, 120);
    if (const auto match = scan.match(lead, head.of(scan.text())); match.hasMatch()) {
        Value value = valueAt(scan, head.start + match.capturedStart(1));
        value.isQuoted = false;
        reportIfLikely(scan, label, Link::Adjacent, value);
    }
}

/// Where later labels take over: the same label again, or a few others. So no word is read more than a few times.
std::optional<qsizetype> reachOf(const QList<Label> &labels, qsizetype index)
{
    const Label &label = labels[index];
    for (qsizetype i = index + 1; i < labels.size(); ++i) {
        const bool isSame = labels[i].noun == label.noun && labels[i].isPlain == label.isPlain;
        if (i - index >= labelsInReach || (isSame && labels[i].range.end > label.range.end))
            return labels[i].range.end;
    }
    return {};
}

} // namespace

void findLabelledValues(Scan &scan, const QList<Label> &labels)
{
    qsizetype reportedUpTo = 0;
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const Label &label = labels[i];
        if (label.range.start < reportedUpTo)
            continue;

        const qsizetype before = scan.reported().size();
        SentenceReader(scan, labels, label).read(reachOf(labels, i).value_or(scan.text().size()));
        if (scan.reported().size() > before)
            reportedUpTo = scan.reported().last().range.end;
        else
            findValueBefore(scan, label);
    }
}

} // namespace capsule::secrets
