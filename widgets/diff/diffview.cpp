#include "widgets/diff/diffview.h"

#include "model/base/tr.h"
#include "model/outline/blocks.h"
#include "widgets/textedit/syntax.h"
#include "widgets/textedit/textmirror.h"
#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QtMath>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype contextLines = 2;
/// A table gets slow beyond this, so a longer diff puts several lines in each row.
constexpr qsizetype mostRows = 500;
constexpr qsizetype largestHighlighted = 200'000;

/// Writes the lines of one text into table cells.
class DiffSide {
public:
    DiffSide(const TextDiff &diff, Range Hunk::*side, bool highlights)
        : m_isBefore(side == &Hunk::before)
        , m_text(m_isBefore ? diff.before : diff.after)
        , m_lines(m_text)
    {
        if (highlights && m_text.size() < largestHighlighted)
            m_prose = withoutFences(m_text, u' ');
        for (const Hunk &hunk : diff.words)
            m_words += hunk.*side;
    }

    void write(QTextTableCell number, QTextTableCell body, Range lines, bool isChanged) const
    {
        if (lines.isEmpty())
            return;
        const Tone tone = m_isBefore ? Tone::Error : Tone::Success;
        for (QTextTableCell *cell : {&number, &body}) {
            QTextCharFormat format = cell->format();
            format.setBackground(isChanged ? QBrush(tintOf(tone)) : QBrush());
            cell->setFormat(format);
        }
        QTextCharFormat muted;
        muted.setForeground(colorOf(isChanged ? tone : Tone::Muted));
        const QChar sign = m_isBefore ? u'−' : u'+';
        number.firstCursorPosition().insertText(QString::number(lines.start + 1).rightJustified(4, QChar::Nbsp)
                                                    + QChar::Nbsp + (isChanged ? sign : QChar(QChar::Nbsp)),
                                                muted);

        QTextCursor cursor = body.firstCursorPosition();
        for (qsizetype line = lines.start; line < lines.end; ++line) {
            if (line > lines.start)
                cursor.insertBlock();
            writeLine(cursor, line, tone);
        }
    }

private:
    void writeLine(QTextCursor &cursor, qsizetype line, Tone tone) const
    {
        const Range range = m_lines.range(line);
        const int start = cursor.position();
        cursor.insertText(displayable(range.of(m_text).toString()), {});
        const auto paint = [&](Range part, const QTextCharFormat &format) {
            QTextCursor span(cursor);
            span.setPosition(start + int(std::max<qsizetype>(part.start, 0)));
            span.setPosition(start + int(std::min(part.end, range.length())), QTextCursor::KeepAnchor);
            span.mergeCharFormat(format);
        };
        if (!m_prose.isEmpty() && !isBlank(range.of(m_prose))) {
            for (const QTextLayout::FormatRange &format : formatsOfLine(range.of(m_prose)))
                paint({format.start, format.start + format.length}, format.format);
        }
        QTextCharFormat mark;
        mark.setBackground(markOf(tone));
        mark.setForeground(colorOf(Tone::Plain));
        for (auto word = std::ranges::upper_bound(m_words, range.start, {}, &Range::end);
             word != m_words.end() && word->start < range.end; ++word)
            paint(word->shifted(-range.start), mark);
    }

    bool m_isBefore;
    const QString &m_text;
    Lines m_lines;
    QString m_prose; ///< The text without its fences, which are not highlighted. Empty if nothing is.
    QList<Range> m_words;
};

QTextTableFormat diffTableFormat(int sides, qreal numberWidth, qreal width)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setBorderCollapse(false);
    format.setCellSpacing(0);
    format.setCellPadding(2);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    QList<QTextLength> widths;
    const qreal numberShare = 100 * numberWidth / std::max(width, 300.0);
    for (int side = 0; side < sides; ++side) {
        widths << QTextLength(QTextLength::FixedLength, numberWidth)
               << QTextLength(QTextLength::PercentageLength, 99.0 / sides - numberShare);
    }
    format.setColumnWidthConstraints(widths);
    return format;
}

} // namespace

DiffView::DiffView(Layout layout, QWidget *parent)
    : QTextBrowser(parent)
    , m_layout(layout)
{
    setAccessibleName(Tr::tr("Differences"));
    setFont(scaledFont(codeFont(), 0.95));
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) {
        const int position = verticalScrollBar()->value();
        m_unfolded += url.fragment().toLongLong();
        render();
        verticalScrollBar()->setValue(position);
    });
    // A scroll bar that came and went would lay the table out twice.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    if (layout != Layout::Excerpt)
        return;
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qCeil(size.height())); });
}

void DiffView::setDiff(const Masked<TextDiff> &diff)
{
    if (diff->before == m_diff.before && diff->after == m_diff.after)
        return;
    m_diff = diff;
    m_unfolded.clear();
    render();
}

void DiffView::setDiffLayout(Layout layout)
{
    if (std::exchange(m_layout, layout) != layout)
        render();
}

void DiffView::stepToChange(int direction)
{
    if (m_changePositions.isEmpty())
        return;
    const qsizetype count = m_changePositions.size();
    m_currentChange = (std::max<qsizetype>(m_currentChange, direction < 0 ? 0 : -1) + direction + count) % count;
    QTextCursor cursor(document());
    cursor.setPosition(m_changePositions[m_currentChange]);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() - viewport()->height() / 4);
}

void DiffView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        render();
}

void DiffView::showEvent(QShowEvent *event)
{
    QTextBrowser::showEvent(event);
    if (m_isStale)
        render();
}

QList<DiffView::Row> DiffView::rows() const
{
    const Hunk end{Range{0, 0}.shifted(Lines(m_diff.before).count()), Range{0, 0}.shifted(Lines(m_diff.after).count())};
    QList<Row> runs;
    qsizetype shownLines = 0;
    const auto addRun = [&](Row::Kind kind, Hunk lines) {
        const qsizetype length = std::max(lines.before.length(), lines.after.length());
        shownLines += kind == Row::Kind::Fold ? 0 : length;
        if (length > 0)
            runs.append({kind, lines});
    };
    Hunk previous;
    for (const Hunk &hunk : m_diff.lines + QList{end}) {
        const qsizetype length = hunk.before.start - previous.before.end;
        const auto same = [&](qsizetype from, qsizetype to) {
            return Hunk{Range{from, to}.shifted(previous.before.end), Range{from, to}.shifted(previous.after.end)};
        };
        const qsizetype head = previous == Hunk() ? 0 : contextLines;
        const qsizetype tail = hunk == end ? 0 : contextLines;
        const bool folds = length > head + tail + 1 && !m_unfolded.contains(previous.before.end + head);
        addRun(Row::Kind::Same, same(0, folds ? head : length));
        if (folds) {
            addRun(Row::Kind::Fold,
                   m_layout == Layout::Excerpt && (head == 0 || tail == 0) ? Hunk() : same(head, length - tail));
            addRun(Row::Kind::Same, same(length - tail, length));
        }
        addRun(Row::Kind::Changed, m_layout == Layout::SideBySide ? hunk : Hunk{hunk.before, {}});
        addRun(Row::Kind::Changed, m_layout == Layout::SideBySide ? Hunk() : Hunk{{}, hunk.after});
        previous = hunk;
    }

    const qsizetype step = 1 + shownLines / mostRows;
    QList<Row> rows;
    for (const Row &run : std::as_const(runs)) {
        const auto slice = [&](Range range, qsizetype at) {
            return Range{std::min(range.start + at, range.end), std::min(range.start + at + step, range.end)};
        };
        if (run.kind == Row::Kind::Fold)
            rows += run;
        for (qsizetype at = 0;
             run.kind != Row::Kind::Fold && at < std::max(run.lines.before.length(), run.lines.after.length());
             at += step)
            rows.append({run.kind, {slice(run.lines.before, at), slice(run.lines.after, at)}});
    }
    return rows;
}

void DiffView::render()
{
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    clear();
    m_changePositions.clear();
    m_currentChange = -1;
    const QList<Row> all = rows();
    if (all.isEmpty())
        return;
    const int sides = m_layout == Layout::SideBySide ? 2 : 1;
    const DiffSide before(m_diff, &Hunk::before, m_layout != Layout::Excerpt);
    const DiffSide after(m_diff, &Hunk::after, m_layout != Layout::Excerpt);

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextTable *table =
        cursor.insertTable(int(all.size()), 2 * sides,
                           diffTableFormat(sides, fontMetrics().horizontalAdvance(u"00000 +"_s), viewport()->width()));
    for (int r = 0; r < all.size(); ++r) {
        const Row &row = all[r];
        const bool isChanged = row.kind == Row::Kind::Changed;
        if (row.kind == Row::Kind::Fold) {
            QTextCharFormat link;
            link.setAnchor(true);
            link.setAnchorHref(u'#' + QString::number(row.lines.before.start));
            link.setForeground(colorOf(Tone::Accent));
            for (int side = 0; side < sides; ++side)
                table->cellAt(r, 2 * side + 1)
                    .firstCursorPosition()
                    .insertText(u"▸ "_s + Tr::tr("%n unchanged line(s)", nullptr, row.lines.before.length()), link);
            continue;
        }
        if (sides == 2 || isChanged)
            before.write(table->cellAt(r, 0), table->cellAt(r, 1), row.lines.before, isChanged);
        after.write(table->cellAt(r, 2 * sides - 2), table->cellAt(r, 2 * sides - 1), row.lines.after, isChanged);
        if (isChanged && (r == 0 || all[r - 1].kind != Row::Kind::Changed))
            m_changePositions += table->cellAt(r, sides == 2 && row.lines.before.isEmpty() ? 2 : 0).firstPosition();
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace capsule
