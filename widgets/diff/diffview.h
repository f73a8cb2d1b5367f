#pragma once

#include "model/secrets/masked.h"
#include "model/text/diff.h"
#include "model/text/lines.h"

#include <QSet>
#include <QTextBrowser>

namespace capsule {

/// A line diff with its words marked and its unchanged runs folded. Both sides are cells of one table,
/// so they stay aligned however their lines wrap.
class DiffView : public QTextBrowser {
    Q_OBJECT

public:
    enum class Layout {
        SideBySide,
        Unified,
        Excerpt, ///< Unified, with no highlighting, and as tall as its content.
    };

    explicit DiffView(Layout layout, QWidget *parent = nullptr);

    void setDiff(const Masked<TextDiff> &diff);
    void setDiffLayout(Layout layout);
    /// Scrolls to the next (1) or the previous (-1) change.
    void stepToChange(int direction);

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    /// Runs of lines. A row of a unified diff has text on one side only, unless it is unchanged.
    struct Row {
        enum class Kind { Same, Changed, Fold };

        Kind kind = Kind::Same;
        Hunk lines;
    };

    QList<Row> rows() const;
    void render();

    Layout m_layout;
    TextDiff m_diff;
    QSet<qsizetype> m_unfolded; ///< By first line of the run, in the text before.
    QList<int> m_changePositions;
    qsizetype m_currentChange = -1;
    bool m_isStale = false;
};

} // namespace capsule
