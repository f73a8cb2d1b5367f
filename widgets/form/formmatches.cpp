#include "widgets/form/formmatches.h"

namespace capsule {

FormMatches::FormMatches(FormRows &rows)
    : m_rows(rows)
{
    connect(rows.stack(), &CardStack::rowAdded, this, [this](ItemRow *row) { row->setMatches(m_matches); });
}

void FormMatches::setMatches(const QList<Range> &matches)
{
    m_matches.clear();
    for (const Range match : matches)
        m_matches.append({match, Tone::Warning, Highlight::Look::Shade});
    showMatches();
}

void FormMatches::showMatches()
{
    for (ItemRow *row : m_rows.stack()->rows())
        row->setMatches(m_matches);
}

void FormMatches::showMatch(Range match)
{
    for (Highlight &each : m_matches)
        each.tone = each.range == match ? Tone::Accent : Tone::Warning;
    m_rows.unfoldDownTo(match.start);
    ItemRow *row = m_rows.rowNear(match.start);
    showMatches();
    if (!row)
        return;
    const auto [role, position] = row->input().placeOf(match.start);
    row->select(role, cursorAt(position));
    // Twice, as the cards around it get their real heights in between.
    for (int pass = 0; pass < 2; ++pass) {
        m_rows.stack()->scrollToCursor(row->field(role));
        m_rows.buildVisible();
    }
}

} // namespace capsule
