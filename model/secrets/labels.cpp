#include "model/secrets/labels.h"

#include "model/secrets/datafiles.h"
#include "model/secrets/keywordindex.h"
#include "model/secrets/placeholders.h"
#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {
namespace {

struct LabelGroup {
    QStringView name; ///< Its key in words.json.
    Noun noun;
    bool isPlain;
};

constexpr std::array labelGroups{
    LabelGroup{u"password", Noun::Password, true},     LabelGroup{u"shortPassword", Noun::Password, false},
    LabelGroup{u"passphrase", Noun::Passphrase, true}, LabelGroup{u"pin", Noun::Pin, true},
    LabelGroup{u"secret", Noun::Secret, true},         LabelGroup{u"key", Noun::Key, false},
    LabelGroup{u"token", Noun::Token, false},
};

KeywordIndex loadLabelWords()
{
    KeywordIndex index;
    const QJsonValue groups = dataFile("words.json")[u"labels"];
    for (qsizetype group = 0; group < std::ssize(labelGroups); ++group) {
        for (const QString &word : stringsOf(groups[labelGroups[group].name]))
            index.add(word, group);
    }
    return index;
}

bool isWordEdge(const Scan &scan, qsizetype offset)
{
    const QChar before = scan.at(offset - 1);
    const QChar after = scan.at(offset);
    return !before.isLetter() || !after.isLetter() || isUnspaced(before) || isUnspaced(after)
        || (before.isLower() && after.isUpper());
}

/// The end of the variable's name that a label's word is part of: the "_PROD" of TOKEN_PROD.
qsizetype endOfName(const Scan &scan, qsizetype offset)
{
    if (isUnspaced(scan.at(offset - 1)))
        return offset;
    qsizetype end = offset;
    while (end < offset + 32
           && (isAsciiAlnum(scan.at(end)) || (isOneOf(scan.at(end), u"_-") && isAsciiAlnum(scan.at(end + 1)))))
        ++end;
    return end;
}

/// The word, or the part of a name, just before an offset.
QStringView qualifierBefore(const Scan &scan, qsizetype offset)
{
    QStringView head = scan.text().first(offset).right(24);
    if (!head.isEmpty() && isOneOf(head.back(), u" _-."))
        head.chop(1);
    qsizetype start = head.size();
    while (start > 0 && head[start - 1].isLetterOrNumber()
           && (start == head.size() || !head[start].isUpper() || !head[start - 1].isLower()))
        --start;
    return head.sliced(start);
}

/// Whether a short word is there by chance, in the middle of a hash or other encoded bytes.
bool isInsideEncoding(const Scan &scan, Range word)
{
    const auto isEncoded = [&](qsizetype at) { return isAsciiAlnum(scan.at(at)) || isOneOf(scan.at(at), u"+/"); };
    Range run = word;
    while (run.start > word.start - 32 && isEncoded(run.start - 1))
        --run.start;
    while (run.end < word.end + 32 && isEncoded(run.end))
        ++run.end;
    const bool isFolder = scan.at(word.start - 1) == u'/' && scan.at(word.end) == u'/';
    return word.length() <= 3 && run.end > word.end && !isFolder && isMostlyRandom(run.of(scan.text()));
}

/// Tells "review: pass", "PASS: test_login" and "second pass:" from "user ana, pass: hunter2".
bool mayBeVerdict(const Scan &scan, Range word)
{
    if (word.of(scan.folded()) != u"pass" || isOneOf(scan.at(word.start - 1), u"_;-")
        || scan.at(word.start - 1).isLetter())
        return false;
    if (vocabulary().passQualifiers.hasInAnyCase(qualifierBefore(scan, word.start)) && scan.at(word.end) != u'=')
        return !followsAccount(scan, word.start) || scan.at(word.end) != u':';
    const QStringView before = scan.lineBefore(word.start, 4).of(scan.text());
    const QStringView after = scan.lineAfter(word.end, 4).of(scan.text());
    const bool isInCapitals = scan.at(word.end - 1).isUpper();
    if (holdsAnyOf(after, u":="))
        return isInCapitals && !after.startsWith(u'=') && !followsAccount(scan, word.start);
    return isInCapitals || holdsAnyOf(before, u":|=→—") || holdsAnyOf(after, u"|→—–(");
}

std::optional<Label> labelAt(const Scan &scan, Range word, const LabelGroup &group)
{
    // A long word may end a compound, as in PGPASSWORD; a short one would be found in "bypass" and "monkey".
    if (!isWordEdge(scan, word.end) || (word.length() < 5 && !isWordEdge(scan, word.start))
        || isInsideEncoding(scan, word))
        return {};
    Label label{{word.start, endOfName(scan, word.end)}, group.noun, group.isPlain};
    const QStringView suffix = Range{word.end, label.range.end}.of(scan.text());
    const QStringView qualifier = qualifierBefore(scan, word.start);
    const bool endsName = scan.at(word.start - 1) == u'_' || scan.at(word.start - 1).isLetter();
    if (vocabulary().attributes.hasPartOf(suffix))
        return {};

    if (label.noun == Noun::Key || label.noun == Noun::Token) {
        if (vocabulary().publicQualifiers.hasPartOf(qualifier))
            return {};
        label.isPlain = vocabulary().secretQualifiers.hasPartOf(qualifier) || word.of(scan.folded()) == u"apikey"
            || holdsAnyWord(scan.lineBefore(word.start, 60).of(scan.folded()), {u"ssid"})
            || (endsName && label.noun == Noun::Token && scan.at(word.end - 1).isUpper());
    } else if (!label.isPlain) {
        const bool isSetting = scan.at(word.start - 1) == u';' || scan.text().first(word.start).endsWith(u"--");
        label.isPlain = (endsName && scan.at(word.end - 1).isUpper()) || isSetting
            || vocabulary().systems.hasInAnyCase(qualifier) || followsAccount(scan, word.start);
    }
    // In "password-protected" or passwordInput, the word may only qualify another.
    label.isTopic = vocabulary().topics.hasPartOf(suffix);
    if (label.isTopic || std::ranges::any_of(suffix, [](QChar c) { return c.isLower(); }))
        label.isPlain = false;
    const QStringView spelling = word.of(scan.folded());
    label.allowsBareWord = label.noun == Noun::Passphrase
        || (spelling.startsWith(u"pass") && spelling != u"passwort" && spelling != u"passwords")
        || spelling.front() > u'\u03ff';
    label.mayBeVerdict = mayBeVerdict(scan, word);
    return label;
}

} // namespace

QList<Label> findLabels(const Scan &scan)
{
    static const KeywordIndex words = loadLabelWords();
    QList<Label> labels;
    words.forEachIn(scan.folded(), [&](Range word, qsizetype group) {
        if (const auto label = labelAt(scan, word, labelGroups[group]))
            labels.append(*label);
    });
    return labels;
}

std::span<const Label> labelsIn(const QList<Label> &labels, Range range)
{
    const auto startOf = [](const Label &label) { return label.range.start; };
    return {std::ranges::lower_bound(labels, range.start, {}, startOf),
            std::ranges::lower_bound(labels, range.end, {}, startOf)};
}

bool followsAccount(const Scan &scan, qsizetype offset)
{
    const Range line = scan.lineBefore(offset, 60);
    const bool startsLine = line.length() < 8 && line.start > 0;
    const qsizetype start = startsLine ? scan.lineBefore(line.start - 1, 60).start : line.start;
    return vocabulary().accounts.hasPartOf(Range{start, offset}.of(scan.text()));
}

} // namespace capsule::secrets
