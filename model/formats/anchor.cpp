#include "model/formats/anchor.h"

#include "model/formats/stamps.h"
#include "model/text/pattern.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// How much a place in the file can be trusted to speak of the present.
enum class Zone { Header, State, Anywhere };

struct AnchorSpelling {
    Zone zone;
    Pattern pattern; ///< Group 1 is the value.
};

// Eight digits that read as a date are one.
const auto hashGroup = uR"([\h*_`\["']*+(?!20\d\d[01]\d[0-3]\d\b)([0-9a-f]{7,64})(?![\w-]))"_s;
const auto labelStart = uR"((?:^[\W\d]{0,16}|[|·•,;(（。，]\h*+|\.\h++|\h[—–-]\h|\h\h)[*_`]{0,4})"_s;
const auto labelEnd =
    uR"([*_`]*(?:\h\([^()\n]{1,40}\))?[*_]*\h*[:：=|][*_]*\s*(?:[-*>]\h+)?(?:`?[\w/.-]+`?\h*(?:@|=|at\h|\()|commit\h)?)"_s;
const auto asOfWords =
    uR"((?:(?:current|accurate|valid|up.to.date|state|status|snapshot|verified)[*_]*\h+as\h+of|^\W{0,16}as\h+of|)"
    uR"(written\h+(?:against|at)|anchored\h+(?:at|to|on))[*_:]*\s+)"_s;
const auto branchName = uR"([\w][\w./+-]*[\w])"_s;

const Pattern &statementPattern()
{
    static const Pattern pattern(asOfWords + uR"((?:[^\n]{0,40}?\b(?:commit|HEAD)[*_:]*\h*|`?[\w/.-]+`?\h*[@(]\h*)?)"_s
                                 + hashGroup);
    return pattern;
}

const auto &commitSpellings()
{
    static const std::array spellings{
        AnchorSpelling{Zone::Anywhere, statementPattern()},
        AnchorSpelling{
            Zone::Anywhere,
            Pattern(
                labelStart
                + uR"((?:(?:last|latest|current|head|anchor|most recent|final)(?:\h(?:git|code|known|local|pushed|good|verified))?[\h_-])"
                  uR"(commit(?:[\h_](?:hash|sha|id))?(?:\hon\h\S+)?|(?:(?:git|current|repo|local|branch|(?:origin/)?(?:main|master))`?[\h-])?head(?:[\h_]sha)?|anchor|)"
                  uR"([úu]ltimo\hcommit|commit\h(?:atual|actual|actuel)|dernier\hcommit|(?:letzter|aktueller)\hcommit|(?:последний|текущий)\hкоммит|)"
                  uR"((?:最新|最后|最後|当前|當前|最近|最終|直近)(?:一次|的|の)?\h?(?:提交|コミット|commit)|(?:마지막|최신|최근|현재)\h?커밋))"_s
                + labelEnd + hashGroup)},
        AnchorSpelling{
            Zone::Anywhere,
            Pattern(labelStart + uR"((?:main|master|trunk)[`*]*\his\h(?:now\h)?(?:at\h|(?=[*]*`)))"_s + hashGroup)},
        AnchorSpelling{
            Zone::State,
            Pattern(
                labelStart
                + uR"((?:(?:git\h|base\h)?(?:commit|sha|revision)(?:[\h_](?:hash|sha|id))?|提交|コミット|커밋|коммит))"_s
                + labelEnd + hashGroup)},
        AnchorSpelling{
            Zone::State,
            Pattern(
                uR"((?:(?-i:\bHEAD)[`*]*(?:\h+(?:is|now|at|currently))*|\b(?:last|latest)\hcommit(?:\his)?)\h*[@=(]?)"_s
                + hashGroup)},
        AnchorSpelling{
            Zone::State,
            Pattern(
                uR"((?:\b(?:main|master|trunk|develop)|\bbranch[*_:：\h]+`?%1)[`*]*\h*(?:@|\(|(?:is\h)?at\h|is\h(?=[*]*`))\h*(?:commit\h|at\h)?)"_s
                    .arg(branchName)
                + hashGroup)},
        // A key of front matter. The commit that work started from, `base_commit`, is no anchor.
        AnchorSpelling{
            Zone::Header,
            Pattern(uR"(^(?:git|state|repo)[_-]?(?:commit|head|sha|rev)(?:[_-]?(?:hash|sha|id))?:)"_s + hashGroup)},
        AnchorSpelling{Zone::Header, Pattern(labelStart + uR"((?:latest|최신|最新)[:：]?)"_s + hashGroup)},
    };
    return spellings;
}

bool isInZone(const Outline &outline, qsizetype index, Zone zone)
{
    const Section &section = outline.sections[index];
    if (section.isSuperseded)
        return false;
    if (index == 0 || section.isDatedBlock || section.meaning == Concept::Metadata)
        return true;
    if (zone == Zone::Anywhere)
        return section.meaning != Concept::DeadEnds && section.meaning != Concept::Decisions
            && section.meaning != Concept::Commands;
    // A summary or an overview also tells of other commits and other repositories.
    return zone == Zone::State && section.meaning == Concept::State && !section.isGuessed;
}

/// An anchor stands near the top of its section; the bound keeps a huge one cheap.
QStringView topOf(const Outline &outline, qsizetype section)
{
    return outline.textOf(outline.sections[section].range).left(6000);
}

/// The sections of a zone whose top passes a quick test.
QList<qsizetype> sectionsIn(const Outline &outline, Zone zone)
{
    QList<qsizetype> sections;
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        if (isInZone(outline, s, zone))
            sections += s;
    }
    return sections;
}

/// Calls `visit` with each match of a pattern in the sections, and the offset of its text, until that returns true.
void searchSections(const Outline &outline, const QList<qsizetype> &sections, const Pattern &pattern, auto visit)
{
    for (const qsizetype s : sections) {
        const Range range = outline.sections[s].range;
        const QStringView text = topOf(outline, s);
        for (const QRegularExpressionMatch &match : pattern.findAll(text)) {
            const std::optional<ItemRef> ref = outline.itemAt(range.start + match.capturedStart(1));
            const Block::Kind kind = ref ? outline.item(*ref).kind : Block::Kind::Heading;
            const bool isExample = kind == Block::Kind::Code
                ? !isInZone(outline, s, Zone::State)
                : text.first(match.capturedStart(1)).right(120).contains(u"e.g.");
            if (!isExample && visit(match, range.start))
                return;
        }
    }
}

Range subjectAfter(const Outline &outline, qsizetype hashEnd)
{
    static const Pattern subject(
        uR"((?|\h+(?:[-—–:]\h+)?([^`\n]+)`|`?+\h*[-—–:(]?\h*(?|["“]([^"”\n]+)["”]|(?<!\()`([^`\n]+)`)|)"
        uR"(`?\h+(?|\(([a-z]+(?:\(\w+\))?:[^()\n]+)\)|(?:[-—–]\h+)?([a-z]+(?:\(\S+\))?!?:\h[^|\n]*[^|\s]))))"_s);
    const Range line = lineAround(outline.text, hashEnd);
    const QRegularExpressionMatch match = subject.atStartOf(outline.textOf({hashEnd, line.end}));
    const bool isInCode = outline.textOf({line.start, hashEnd}).count(u'`') % 2 == 1;
    const bool closesCode =
        match.hasMatch() && match.capturedView().count(u'`') == 1 && match.capturedView().endsWith(u'`');
    return match.hasMatch() && (isInCode || !closesCode) ? rangeOf(match, 1).shifted(hashEnd) : Range();
}

Anchor anchorOf(const Outline &outline, const QRegularExpressionMatch &match, qsizetype offset)
{
    const Range range = rangeOf(match, 1).shifted(offset);
    static const Pattern toolsKey(uR"((?:state_head|git_commit):)"_s);
    return {Anchor::Kind::Commit, match.captured(1).toLower(), range, subjectAfter(outline, range.end),
            toolsKey.starts(lineAround(outline.text, range.start).of(outline.text))};
}

/// One tool lists the last commits under this very heading, with HEAD first.
std::optional<Anchor> findListedHead(const Outline &outline)
{
    static const Pattern hash(hashGroup);
    const auto list = std::ranges::find(outline.sections, u"Recent Commits (for context)"_s, &Section::title);
    if (list == outline.sections.end() || list->items.isEmpty())
        return std::nullopt;
    const Range first = list->items.first().content;
    const QRegularExpressionMatch match = hash.atStartOf(outline.textOf(first));
    if (!match.hasMatch())
        return std::nullopt;
    return Anchor{.value = match.captured(1), .range = rangeOf(match, 1).shifted(first.start), .isRecord = true};
}

/// "Commit: a9cf891" is no anchor just anywhere, but it is beside the time of writing.
std::optional<Anchor> findStampedAnchor(const Outline &outline)
{
    for (const Range stamp : stampsOf(outline)) {
        const QStringView text = outline.textOf(stamp).left(400);
        for (const AnchorSpelling &spelling : commitSpellings()) {
            if (const QRegularExpressionMatch match = spelling.pattern.find(text); match.hasMatch())
                return anchorOf(outline, match, stamp.start);
        }
    }
    return std::nullopt;
}

/// Work that has been merged is no longer on the branch that it was written on.
bool isMergedAway(const Outline &outline, const Mention &branch)
{
    static const QStringList trunks{u"main"_s, u"master"_s, u"trunk"_s};
    const Range line = lineAround(outline.text, branch.range.end);
    return !trunks.contains(branch.name) && saysMerged(outline.textOf({branch.range.end, line.end}));
}

std::optional<Anchor> findMilestone(const Outline &outline)
{
    static const Pattern milestone(
        uR"((?:%1|%2anchor[*_]*:[*_]*\h*)((?|(?:milestone|version|release|tag|artifact(?:\hversion)?):?\h+[*`"“]*)"
        uR"(([\w][\w./+@-]*(?<![.]))|[*`]*(v\d+(?:[.-]\w+)*))[*`"”]*))"_s.arg(asOfWords, labelStart));
    std::optional<Anchor> anchor;
    searchSections(outline, sectionsIn(outline, Zone::Header), milestone,
                   [&](const QRegularExpressionMatch &match, qsizetype offset) {
                       anchor = {Anchor::Kind::Milestone, match.captured(2), rangeOf(match, 1).shifted(offset)};
                       // Closing emphasis that was opened before the phrase is not part of it.
                       const QStringView before =
                           outline.textOf({anchor->range.start, offset + match.capturedStart(2)});
                       anchor->range.end = std::min(anchor->range.end,
                                                    offset + match.capturedEnd(2) + before.count(u'*')
                                                        + before.count(u'`') + before.count(u'"') + before.count(u'“'));
                       return true;
                   });
    return anchor;
}

} // namespace

std::optional<Anchor> findAnchor(const Outline &outline)
{
    // The header outranks the body, whatever the spelling.
    for (const bool headerOnly : {true, false}) {
        std::optional<Anchor> anchor;
        const QList<qsizetype> searched = sectionsIn(outline, headerOnly ? Zone::Header : Zone::Anywhere);
        for (const AnchorSpelling &spelling : commitSpellings()) {
            QList<qsizetype> sections = searched;
            sections.removeIf([&](qsizetype s) { return !isInZone(outline, s, spelling.zone); });
            searchSections(outline, sections, spelling.pattern, [&](const auto &match, qsizetype offset) {
                anchor = anchorOf(outline, match, offset);
                return true;
            });
            if (anchor)
                return anchor;
        }
        if (anchor = headerOnly ? findMilestone(outline) : std::nullopt; anchor)
            return anchor;
    }
    return findStampedAnchor(outline).or_else([&] { return findListedHead(outline); });
}

QList<Anchor> anchorStatements(const Outline &outline)
{
    static const Pattern wholeLine(uR"(^\W{0,16}current\h+as\h+of\h+commit)"_s + hashGroup);
    QList<Anchor> anchors;
    searchSections(outline, sectionsIn(outline, Zone::Anywhere), wholeLine,
                   [&](const QRegularExpressionMatch &match, qsizetype offset) {
                       anchors += anchorOf(outline, match, offset);
                       return false;
                   });
    return anchors;
}

std::optional<Range> findDateAnchor(const Outline &outline)
{
    static const Pattern dated(
        uR"(\bcurrent\h+as\h+of[*_:]*\h+(\w[^\n*_;(]*?)[.*_\h]{0,8}(?:$|;|\(|(?<=\.\h)(?-i:\p{Lu})))"_s);
    std::optional<Range> range;
    searchSections(outline, sectionsIn(outline, Zone::Header), dated,
                   [&](const QRegularExpressionMatch &match, qsizetype offset) {
                       range = rangeOf(match, 1).shifted(offset);
                       return true;
                   });
    return range;
}

std::optional<Mention> findHeaderBranch(const Outline &outline)
{
    static const Pattern labelled(
        labelStart
        + uR"((?:(?:current|active|working|git)\h)?(?:branch(?:\hatual)?|(?:当前|當前)?分支|ブランチ|브랜치|rama|branche|ветка))"
          uR"([*_`]*\h*[:：|][*_]*\h*(?|`(%1)`|\**(%1)\**(?=\h*(?:$|[,;.(|·@—–（]|-\h|at\h))))"_s.arg(branchName));
    static const Pattern afterAnchor(
        asOfWords
        + uR"([^\n]{0,60}?\bon\h+(?|(?:branch\h+)?`(%1)`|branch\h+(%1)|(main|master|\w+/%1)\b))"_s.arg(branchName));
    static const Pattern beforeHash(uR"(\b(main|master|trunk|develop)[`*]*\h*[@(])"_s + hashGroup);
    static const Pattern noBranch(uR"(\A(?:n/a|none|unknown|detached|head|tbd|todo|[\d./-]+)\z)"_s);
    std::optional<Mention> branch;
    for (const auto &[sections, pattern] : {std::pair(sectionsIn(outline, Zone::State), &labelled),
                                            {sectionsIn(outline, Zone::Header), &afterAnchor},
                                            {sectionsIn(outline, Zone::Header), &beforeHash}}) {
        searchSections(outline, sections, *pattern, [&](const QRegularExpressionMatch &match, qsizetype offset) {
            if (!branch && !noBranch.isIn(match.capturedView(1)))
                branch = {match.captured(1), rangeOf(match, 1).shifted(offset)};
            return true;
        });
    }
    return branch && isMergedAway(outline, *branch) ? std::nullopt : branch;
}

} // namespace capsule
