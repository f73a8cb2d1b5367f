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

/// Entries of a log are headed alike: by the date, or by a shared word before it. "Deployed on 3 May 2026" and
/// "Audit of 1 May 2026" are two sections that both hold.
bool isLog(const QList<Section> &sections, const QList<DatedBlock> &blocks)
{
    static const Pattern fromDate(uR"((?:\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W+\d).*)"_s);
    if (blocks.size() > 3)
        return true;
    QStringList seen;
    for (const DatedBlock &block : blocks) {
        QStringList words = wordsOf(fromDate.replacedIn(sections[block.section].title, {}));
        if (words.isEmpty())
            words += QString();
        if (std::ranges::any_of(words, [&](const QString &word) { return seen.contains(word); }))
            return true;
        seen += words;
    }
    return false;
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
    QMap<int, QList<DatedBlock>> byLevel;
    for (qsizetype s = 1; s < sections.size(); ++s) {
        // "Verified (2026-06-20)" is a section with a date on it, not an entry of a log.
        const QDate date = dateIn(sections[s].title);
        const HeadingMeaning heading = sections[s].ownMeaning;
        if (date.isValid() && !heading.isExact && heading.meaning != Concept::Next)
            byLevel[sections[s].level].append({s, date, numbersIn(sections[s].title)});
    }
    const auto log =
        std::ranges::find_if(std::as_const(byLevel), [&](const auto &blocks) { return isLog(sections, blocks); });
    if (log == byLevel.cend())
        return;
    // Dated sub-headings of "Decisions" are its entries, and all of them hold.
    const qsizetype parent = sections[log->first().section].parent;
    if (parent > 0 && sections[parent].ownMeaning.meaning != Concept::Other)
        return;

    const qsizetype newest = newestOf(*log);
    for (const DatedBlock &block : *log) {
        sections[block.section].isDatedBlock = true;
        sections[block.section].isSuperseded = block.section != newest;
    }
    for (Section &section : sections)
        section.isSuperseded = section.isSuperseded || (section.parent > 0 && sections[section.parent].isSuperseded);
}

} // namespace capsule
