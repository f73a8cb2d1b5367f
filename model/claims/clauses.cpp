#include "model/claims/clauses.h"

#include "model/claims/wordlists.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// No cue reaches further, and the bound keeps a very long statement from taking quadratic time.
constexpr qsizetype cueReach = 160;

/// The names before this one in "add `a`, `b` and `c`".
QString earlierNames()
{
    return uR"((?:\x{E000}++[\s,、/+&]*(?:(?:and|und|y|e|et|и)\s+)?)*)"_s;
}

bool isObjectOfMaking(QStringView before, QStringView after)
{
    static const Pattern verbFirst(uR"(%1[\s:]*(?:%2\s*){0,2}(?:%3\s*)?%4\z)"_s.arg(
        anyCue("make"), anyCue("article"), anyCue("codeNoun"), earlierNames()));
    // "Add `Cart` tests" and "add `lint()` to the build" make something else.
    static const Pattern endsObject(uR"(\s*(?:\z|[(（,:.—–]|%1|(?:and|with|that|for)\b|%2\s+\x{E000}))"_s.arg(
        anyCue("codeNoun"), anyCue("destination")));
    static const Pattern verbLast(uR"(\s*(?:[を을를]|(?:\s\w+\s)?\s*%1[を을를]?)?\s*%2|\s*\(new\b)"_s.arg(
        anyCue("codeNoun"), anyCue("makeAtEnd")));
    static const Pattern inBrackets(uR"(%1\s*%2\s*[(（]\z)"_s.arg(anyCue("codeNoun"), anyCue("makeAtEnd")));
    return (verbFirst.isIn(before) && endsObject.starts(after)) || verbLast.starts(after) || inBrackets.isIn(before);
}

bool isObjectOfRemoving(QStringView before, QStringView after)
{
    static const Pattern verbFirst(uR"(%1\s*(?:(?:%2|old|unused|dead|legacy)\s*){0,2}(?:%3\s*)?%4\z)"_s.arg(
        anyCue("remove"), anyCue("article"), anyCue("codeNoun"), earlierNames()));
    static const Pattern verbLast(uR"(\s*[を을를]?\s*%1)"_s.arg(anyCue("removeAtEnd")));
    return verbFirst.isIn(before) || verbLast.starts(after);
}

} // namespace

Clauses::Clauses(QString text, const QList<Claim> &names)
    : m_text(std::move(text))
{
    for (const Claim &name : names)
        std::fill(m_text.begin() + name.range.start, m_text.begin() + name.range.end, blank);
    m_text.replace(u'*', u' ');
    // A comma within a list of names ends no clause.
    static const Pattern clauseEnd(
        uR"((?<!e\.g|i\.e|\bz|\bB|\bej|\bex|\bp)[.;!?](?=\s|\z)|[。；|]|\s[—–-]\s|—|(?<!\x{E000}|e\.g\.)[,，]|[,，](?!\s*(?:(?:and|or)\s+)?\x{E000})|\s(?:but|so|because|while)\s)"_s);
    for (const QRegularExpressionMatch &match : clauseEnd.findAll(m_text))
        m_breaks += rangeOf(match);
}

Range Clauses::widened(Range range) const
{
    while (range.start > 0 && m_text[range.start - 1] == blank)
        --range.start;
    while (range.end < m_text.size() && m_text[range.end] == blank)
        ++range.end;
    return range;
}

QStringView Clauses::before(Range range) const
{
    const qsizetype end = widened(range).start;
    const auto next = std::ranges::upper_bound(m_breaks, end, {}, &Range::end);
    return Range{next == m_breaks.begin() ? 0 : std::prev(next)->end, end}.of(m_text).right(cueReach);
}

QStringView Clauses::after(Range range) const
{
    const qsizetype start = widened(range).end;
    const auto next = std::ranges::lower_bound(m_breaks, start, {}, &Range::start);
    return Range{start, next == m_breaks.end() ? m_text.size() : next->start}.of(m_text).left(cueReach);
}

bool Clauses::isExample(Range range) const
{
    static const Pattern example(anyCue("example"));
    return example.isIn(before(range));
}

bool Clauses::isSaidToBeAbsent(Range name) const
{
    static const Pattern absent(anyCue("absent"));
    static const Pattern negated(
        uR"(%1[\s:]*(?:%2\s+)?%3\z)"_s.arg(anyCue("negation"), anyCue("article"), earlierNames()));
    static const Pattern destination(uR"((?:%1|→|->)\s*(?:%2\s+)?\z)"_s.arg(anyCue("destination"), anyCue("article")));
    // "`a` → `b`", and "`a` — deleted" in a list or a table.
    static const Pattern follows(uR"(\s*(?:→|->|=>)\s*\x{E000}|[\s|—–,:-]+(?:\w+\s+){0,2}%1)"_s.arg(anyCue("absent")));
    if (negated.isIn(before(name)) || follows.starts(QStringView(m_text).sliced(widened(name).end).left(cueReach)))
        return true;
    return absent.isIn(after(name)) || (absent.isIn(before(name)) && !destination.isIn(before(name)));
}

Claim::Stance Clauses::stanceOn(Range name, bool isOpenWork) const
{
    if (isExample(name))
        return Claim::Stance::Mentioned;
    if (isOpenWork && isObjectOfMaking(before(name), after(name)))
        return Claim::Stance::ToBeMade;
    if (isOpenWork && isObjectOfRemoving(before(name), after(name)))
        return Claim::Stance::ToBeRemoved;
    return isSaidToBeAbsent(name) ? Claim::Stance::Mentioned : Claim::Stance::Exists;
}

} // namespace capsule::verify
