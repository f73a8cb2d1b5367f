#include "model/outline/datedblocks.h"

#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QMap>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

struct DatedBlock {
    qsizetype section;
    QDate date;
    QList<qint64> numbers; ///< All numbers in the heading: an entry's number or a time tells blocks of one day apart.
};

QList<qint64> numbersIn(QStringView title)
{
    static const Pattern number(uR"([0-9]{1,9})"_s);
    QList<qint64> numbers;
    for (const QRegularExpressionMatch &match : number.findAll(title))
        numbers += match.capturedView().toLongLong();
    return numbers;
}

qsizetype newestOf(const QList<DatedBlock> &blocks)
{
    const DatedBlock &first = blocks.first();
    const DatedBlock &last = blocks.last();
    const bool isNewestFirst = std::tie(first.date, first.numbers) > std::tie(last.date, last.numbers);
    const DatedBlock *newest = &first;
    for (const DatedBlock &block : blocks) {
        if (block.date > newest->date || (block.date == newest->date && !isNewestFirst))
            newest = &block;
    }
    return newest->section;
}

bool namesEntry(QStringView title)
{
    static const Pattern entryWord(
        uR"(\b(?:sessions?|entry|entries|updated?s?|hand-?(?:off|over)s?|log|changelog|history|journal|checkpoints?|)"
        uR"(sesi[oó]n|sess[aã]o|sessione|sitzung|eintrag|actualizaci[oó]n|atualiza[cç][aã]o|mise à jour|histori\w+|)"
        uR"(сесси\w+|обновление|журнал|история)\b|会话|會話|交接|更新|日志|历史|歷史|セッション|履歴|세션|업데이트|이력)"_s);
    return entryWord.isIn(title);
}

/// Work to do, and what stands until it is revoked, hold whatever their date.
bool outlivesItsDate(Concept meaning)
{
    return isOpenWork(meaning) || isLasting(meaning);
}

/// What the headings of one log have in common: nothing before the date, a word such as "Session", or the same
/// words. A heading that cannot be an entry has none.
std::optional<QString> seriesOf(const Section &section)
{
    static const Pattern fromNumber(uR"((?:\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W+\d).*)"_s);
    // "Verified (2026-06-20)" is a section with a date on it.
    if (section.ownMeaning.isExact || (section.ownMeaning.meaning == Concept::Next && !section.ownMeaning.isLoose))
        return std::nullopt;
    const QString lead = fromNumber.replacedIn(section.title, {});
    if (outlivesItsDate(meaningOfHeading(lead).meaning))
        return std::nullopt;
    return namesEntry(lead) ? QString() : wordsOf(lead).join(u' ');
}

/// The dated headings of the highest level at which several are headed alike. "Deployed on 3 May 2026" and
/// "Audit of 1 May 2026" are two sections that both hold, even beside a log.
QList<DatedBlock> entriesOfLog(const QList<Section> &sections)
{
    QMap<std::pair<int, QString>, QList<DatedBlock>> byLevelAndSeries;
    for (qsizetype s = 1; s < sections.size(); ++s) {
        static const Pattern numberedSession(uR"(\A\W*(?:session|iteration) #?\d{1,4}\b(?!\.\d))"_s);
        const QDate date = dateIn(sections[s].title);
        // "Session 4" has its place in a log with no date. No heading's words make this name of a series.
        if (!date.isValid() && numberedSession.isIn(sections[s].title))
            byLevelAndSeries[{sections[s].level, u"~"_s}].append({s, date, numbersIn(sections[s].title)});
        if (const std::optional<QString> series = date.isValid() ? seriesOf(sections[s]) : std::nullopt)
            byLevelAndSeries[{sections[s].level, *series}].append({s, date, numbersIn(sections[s].title)});
    }
    const auto log = std::ranges::find_if(std::as_const(byLevelAndSeries),
                                          [](const QList<DatedBlock> &blocks) { return blocks.size() > 1; });
    return log == byLevelAndSeries.cend() ? QList<DatedBlock>() : *log;
}

} // namespace

QDate dateIn(QStringView text)
{
    static const Pattern yearFirst(uR"((?<!\d)(20\d\d)\h?[-/.年년]\h?(\d\d?)\h?[-/.月월]\h?(\d\d?)(?!\d))"_s);
    static const Pattern yearLast(uR"((?<!\d)(\d\d?)[-/.](\d\d?)[-/.](20\d\d)(?!\d))"_s);
    static const Pattern named(
        uR"(\b(?:(\d\d?)\h)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(?:\h(\d\d?)(?:st|nd|rd|th)?)?,?\h(20\d\d)\b)"_s);
    const auto number = [](const QRegularExpressionMatch &match, int group) {
        return match.capturedView(group).toInt();
    };
    if (const QRegularExpressionMatch match = yearFirst.find(text); match.hasMatch())
        return {number(match, 1), number(match, 2), number(match, 3)};
    if (const QRegularExpressionMatch match = yearLast.find(text); match.hasMatch()) {
        const QDate dayFirst(number(match, 3), number(match, 2), number(match, 1));
        return dayFirst.isValid() ? dayFirst : QDate(number(match, 3), number(match, 1), number(match, 2));
    }
    if (const QRegularExpressionMatch match = named.find(text); match.hasMatch()) {
        const qsizetype month = u"janfebmaraprmayjunjulaugsepoctnovdec"_s.indexOf(match.captured(2).toLower()) / 3 + 1;
        return {number(match, 4), int(month), std::max(number(match, 1), number(match, 3))};
    }
    return {};
}

void markDatedBlocks(QList<Section> &sections)
{
    const QList<DatedBlock> log = entriesOfLog(sections);
    if (log.isEmpty())
        return;
    // Dated sub-headings of "Decisions" are its entries, and all of them hold.
    if (const qsizetype parent = sections[log.first().section].parent; parent > 0) {
        const Concept meaning = sections[parent].ownMeaning.meaning;
        if (outlivesItsDate(meaning) || (meaning != Concept::Other && !namesEntry(sections[parent].title)))
            return;
    }

    const qsizetype newest = newestOf(log);
    for (const DatedBlock &block : log) {
        sections[block.section].isDatedBlock = true;
        sections[block.section].isSuperseded = block.section != newest;
    }
    for (Section &section : sections)
        section.isSuperseded = section.isSuperseded || (section.parent > 0 && sections[section.parent].isSuperseded);
}

} // namespace capsule
