#pragma once

#include "widgets/form/formrows.h"

namespace capsule {

/// Shades the matches of a search in the form's rows, and leaves the focus where it is. It lives as long as its form.
class FormMatches : public QObject {
    Q_OBJECT

public:
    explicit FormMatches(FormRows &rows);

    void setMatches(const QList<Range> &matches);
    /// Makes one stand out, and scrolls to it.
    void showMatch(Range match);

private:
    void showMatches();

    FormRows &m_rows;
    QList<Highlight> m_matches;
};

} // namespace capsule
