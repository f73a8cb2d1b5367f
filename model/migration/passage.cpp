#include "model/migration/passage.h"

#include "model/canon/gist.h"
#include "model/canon/topics.h"
#include "model/editing/itemedits.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// A table's head and the line of dashes.
constexpr qsizetype linesAboveRows = 2;
/// A longer heading or lead-in is a sentence, not a subject.
constexpr qsizetype longestSubject = 50;
/// A rule with so many telling words says what it is about.
constexpr qsizetype fullSentenceTerms = 10;

QStringList cellsOfLine(QStringView line)
{
    static const QRegularExpression border(uR"((?<!\\)\|)"_s);
    QStringList cells = line.trimmed().toString().split(border);
    for (QString &cell : cells)
        cell = cell.trimmed().replace(R"(\|)"_L1, "|"_L1);
    return line.trimmed().startsWith(u'|') ? cells.mid(1) : cells;
}

/// "First cell — Head: cell; Head: cell"
QString rowAsSentence(const Outline &outline, Passage row)
{
    static const Pattern counter(uR"(\A\W*\d*\W*\z)"_s);
    const QStringList heads = cellsOfLine(firstLine(outline.textOf(outline.item(row.item).range)));
    const QStringList cells = cellsOfLine(outline.textOf(rangeOf(outline, row)));
    QString lead;
    QStringList rest;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const QString head = heads.value(i);
        if (cells[i].isEmpty() || (i == 0 && counter.isIn(cells[i]) && counter.isIn(head)))
            continue;
        // Under "Don't", a cell without its head would say the opposite.
        const QString labelled = head.isEmpty() ? cells[i] : head + ": "_L1 + cells[i];
        if (lead.isEmpty())
            lead = forbids(head) ? labelled : cells[i];
        else
            rest += labelled;
    }
    return rest.isEmpty() ? lead : lead + u" — "_s + rest.join("; "_L1);
}

QString asLabel(QStringView introduction)
{
    static const Pattern dress(uR"(\*\*|\A[^\w`]+|\A\W*\d+(?:[.)]|(?:\.\d+)+\.?) |[\s:：*]+\z)"_s);
    return dress.replacedIn(introduction.toString(), {}).simplified();
}

/// Whether a label names a subject that the rule does not.
bool addsSubject(const QString &label, const QString &rule)
{
    static const Pattern noSubject(
        uR"(\d{4}|\b(?:session|phase|step|sprint|round|part) \d|\A(?:what|where|why|how|about)\b)"_s);
    if (label.size() > longestSubject || noSubject.isIn(label))
        return false;
    QStringList words = subjectWordsOf(label);
    words.removeIf([](const QString &word) { return firmMeaningOf(meaningOfHeading(word)) != Concept::Other; });
    const Gist subject = topicOf(words.join(u' '));
    return !subject.terms.isEmpty() && sharedTerms(subject.terms, topicOf(rule).terms) == 0;
}

} // namespace

Passage wholeSection(qsizetype section)
{
    return {.item = {section, 0}, .isSection = true};
}

QList<Passage> rowsOfTable(const Outline &outline, ItemRef table)
{
    if (outline.item(table).kind != Block::Kind::Table)
        return {};
    QList<Passage> rows;
    const qsizetype lastLine = outline.textOf(outline.item(table).range).count(u'\n');
    for (qsizetype row = linesAboveRows; row <= lastLine; ++row)
        rows.append({table, row});
    return rows;
}

std::optional<Passage> passageAt(const Outline &outline, qsizetype offset)
{
    const std::optional<ItemRef> ref = outline.itemAt(offset);
    if (!ref) {
        const qsizetype section = outline.sectionAt(offset);
        const bool isInHeading = section > 0 && outline.sections[section].heading.touches(offset);
        return isInHeading ? std::optional(wholeSection(section)) : std::nullopt;
    }
    const Item &item = outline.item(*ref);
    const qsizetype line = outline.lines.lineAt(offset) - outline.lines.lineAt(item.range.start);
    return Passage{*ref, item.kind == Block::Kind::Table && line >= linesAboveRows ? line : 0};
}

Range rangeOf(const Outline &outline, Passage passage)
{
    if (passage.isSection) {
        const qsizetype section = passage.item.section;
        return {outline.sections[section].range.start, outline.sections[outline.endOfFamily(section) - 1].range.end};
    }
    const Range range = outline.item(passage.item).range;
    return passage.row == 0 ? range : outline.lines.range(outline.lines.lineAt(range.start) + passage.row);
}

bool takesAlong(const Outline &outline, Passage outer, Passage inner)
{
    if (outer == inner)
        return false;
    const bool areItems = !outer.isSection && !inner.isSection && outer.item.section == inner.item.section;
    return rangeOf(outline, outer).contains(rangeOf(outline, inner))
        || (areItems
            && (codeAfter(outline, outer.item) == inner.item
                || itemsIntroducedBy(outline, outer.item).contains(inner.item)));
}

QList<Passage> outermostOf(const Outline &outline, const QList<Passage> &passages)
{
    QList<Passage> outermost = passages;
    outermost.removeIf([&](Passage inner) {
        return std::ranges::any_of(passages, [&](Passage outer) { return takesAlong(outline, outer, inner); });
    });
    return outermost;
}

std::optional<ItemRef> codeAfter(const Outline &outline, ItemRef ref)
{
    const ItemRef next{ref.section, ref.item + 1};
    if (next.item == outline.sections[ref.section].items.size() || !outline.item(ref).isProse())
        return std::nullopt;
    const Item &code = outline.item(next);
    const bool belongs = outline.contentOf(ref).endsWith(u':') || code.range.start == outline.item(ref).range.end + 1;
    return belongs && code.kind == Block::Kind::Code && !code.isUnclosed ? std::optional(next) : std::nullopt;
}

QList<ItemRef> itemsIntroducedBy(const Outline &outline, ItemRef ref)
{
    QList<ItemRef> list;
    const QList<Item> &items = outline.sections[ref.section].items;
    const bool leadsIn = !outline.item(ref).isListItem() && ref.item + 1 < items.size()
        && leadInRefOf(outline, {ref.section, ref.item + 1}) == ref;
    if (!leadsIn)
        return list;
    for (qsizetype i = ref.item + 1; i < items.size() && items[i].isListItem(); ++i)
        list.append({ref.section, i});
    return list;
}

QString wordsOf(const Outline &outline, Passage passage)
{
    if (passage.isSection)
        return outline.sections[passage.item.section].title;
    if (passage.row > 0)
        return rowAsSentence(outline, passage);
    const Item &item = outline.item(passage.item);
    // A checkbox means nothing in the canon; a mark still does.
    QString words =
        looseItem(outline, passage.item).text.mid(item.isChecked ? item.markRange.start - item.body.start : 0);
    if (const std::optional<ItemRef> code = codeAfter(outline, passage.item))
        words += u'\n' + looseItem(outline, *code).text;
    for (const ItemRef ref : itemsIntroducedBy(outline, passage.item))
        words += u'\n' + outline.textOf(outline.item(ref).range).toString();
    return words;
}

QString contextOf(const Outline &outline, Passage passage)
{
    if (passage.isSection || (passage.row == 0 && !outline.item(passage.item).isProse()))
        return {};
    const QString words = wordsOf(outline, passage);
    const auto isNeeded = [&](const QString &label, bool maySayMore) {
        return introducesBans(label) ? !forbids(QStringView(words).left(longestSubject))
                                     : maySayMore && addsSubject(label, words);
    };
    const Section &section = outline.sections[passage.item.section];
    const bool isOwnSubject = !section.slot && !section.ownMeaning.isWhole && !section.ownMeaning.isExact
        && section.ownMeaning.meaning != Concept::Deltas;
    const bool isTerse = topicOf(words).terms.size() < fullSentenceTerms;
    QStringList labels;
    if (passage.item.section > 0 && isNeeded(asLabel(section.title), isOwnSubject && isTerse))
        labels += asLabel(section.title);
    const QString leadIn = asLabel(leadInOf(outline, passage.item));
    if (isNeeded(leadIn, meaningOfHeading(leadIn).meaning == Concept::Other))
        labels += leadIn;
    return labels.join(": "_L1);
}

QString ruleOf(const Outline &outline, Passage passage)
{
    const QString context = contextOf(outline, passage);
    return (context.isEmpty() ? QString() : context + ": "_L1) + wordsOf(outline, passage);
}

} // namespace capsule
