#include "widgets/source/sourceedit.h"

#include "model/base/tr.h"
#include "model/compare/placemap.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/popups.h"
#include "widgets/textedit/syntax.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>
#include <QtMath>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Each costs a cursor that every edit has to move.
constexpr qsizetype mostSelections = 500;

/// The highlighter reports a line as both removed and added. Qt adds the two lengths, takes the change to reach the
/// next line, and paints the whole view again at every key.
class LineLayout : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

protected:
    void documentChanged(int from, int removed, int added) override
    {
        const bool isInOneLine = std::exchange(m_lineCount, document()->blockCount()) == document()->blockCount()
            && document()->findBlock(from).contains(from + std::max(added, 1) - 1);
        QPlainTextDocumentLayout::documentChanged(from, isInOneLine ? 0 : removed, isInOneLine ? 1 : added);
    }

private:
    int m_lineCount = 0;
};

QTextDocument *giveDocumentTo(QPlainTextEdit *edit)
{
    auto *document = new QTextDocument(edit);
    document->setDocumentLayout(new LineLayout(document));
    edit->setDocument(document);
    return document;
}

} // namespace

class SourceEdit::Gutter : public QWidget {
public:
    explicit Gutter(SourceEdit *edit)
        : QWidget(edit)
        , m_edit(edit)
    {
    }

protected:
    void paintEvent(QPaintEvent *event) override { m_edit->paintGutter(event); }

    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), m_edit->toolTipAt({0, help->y()}), this);
        return true;
    }

private:
    SourceEdit *m_edit;
};

SourceEdit::SourceEdit(Document &document, Inspector &inspector, QWidget *parent)
    : PlainInput(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_mirror(new TextMirror(giveDocumentTo(this)))
    , m_gutter(new Gutter(this))
{
    setObjectName(u"source"_s);
    setAccessibleName(Tr::tr("Source"));
    setFrameShape(QFrame::NoFrame);
    setAccessibleDescription(Tr::tr("Tab indents. Press Escape first to leave with Tab."));
    zoom(0);

    connect(m_mirror, &TextMirror::edited, this, [this](const Edit &edit) {
        const bool isKeystroke = edit.replacement.size() <= 2 && edit.range.length() <= 2;
        m_document.apply({edit}, isKeystroke ? Document::Grouping::Typing : Document::Grouping::Step);
    });
    connect(&document, &Document::textChanged, this, &SourceEdit::followText);
    connect(&document, &Document::stepped, this, [this](qsizetype offset) {
        if (isVisible())
            reveal({offset, offset});
    });
    connect(&inspector, &Inspector::inspected, this, &SourceEdit::showInspection);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter,
            [this](QRect changed) { m_gutter->update(0, changed.y(), m_gutter->width(), changed.height()); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceEdit::showInspection, Qt::QueuedConnection);
}

void SourceEdit::showEvent(QShowEvent *event)
{
    followText();
    QPlainTextEdit::showEvent(event);
    showInspection();
}

void SourceEdit::followText()
{
    const QString before = m_mirror->text();
    if (!isVisible() || before == m_document.text())
        return;
    if (before.isEmpty() || before.size() > Document::largestOutlined || m_document.isLarge()) {
        m_mirror->show(m_document.text());
        if (before.isEmpty() && !hasFocus())
            moveCursor(QTextCursor::Start);
        return;
    }
    const PlaceMap map(before, m_document.outline());
    const QTextCursor cursor = textCursor();
    const Range selected = map.selection({cursor.anchor(), cursor.position()});
    const int steady = viewport()->rect().intersects(cursorRect())
        ? cursor.position()
        : cursorForPosition({0, qCeil(document()->documentMargin())}).position();
    const int linesAbove = shownLineAt(steady) - verticalScrollBar()->value();
    keepingPreedit([&] {
        m_mirror->show(m_document.text());
        setTextCursor(m_mirror->cursorOver(selected));
    });
    // Qt counts the wrapped lines of a paragraph only once it is laid out, so those that come into sight are first.
    const int moved = int(map.offset(steady));
    QTextBlock block = document()->findBlock(moved);
    for (int i = 0; i <= linesAbove && block.isValid(); ++i, block = block.previous())
        std::ignore = blockBoundingRect(block);
    verticalScrollBar()->setValue(shownLineAt(moved) - linesAbove);
}

int SourceEdit::shownLineAt(int offset) const
{
    const QTextBlock block = document()->findBlock(offset);
    const QTextLine line = block.layout()->lineForTextPosition(offset - block.position());
    return block.firstLineNumber() + (line.isValid() ? line.lineNumber() : 0);
}

void SourceEdit::showInspection()
{
    if (!isVisible() || !m_inspector.isCurrent())
        return;
    const Inspection &inspection = m_inspector.inspection();
    // Only what is in sight: Qt lays out the line of every selection, and repaints all of them for any change.
    const QTextBlock last = cursorForPosition({0, viewport()->height()}).block();
    const Range sight{firstVisibleBlock().position(), last.position() + last.length()};
    decltype(m_lineMarks) marks;
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Finding &finding : inspection.findings) {
        if (!sight.touches(finding.range.start) && !sight.overlaps(finding.range))
            continue;
        Severity &mark = marks[int(inspection.outline.lines.lineAt(finding.range.start))];
        mark = std::max(mark, finding.severity);
        if (!finding.range.isEmpty() && underlines.size() < mostSelections)
            underlines.append(
                {m_mirror->cursorOver(finding.range), underlineFormat(colorOf(toneOf(finding.severity)))});
    }
    decltype(m_changeMarks) changes;
    for (const ChangedLine &change : inspection.changes) {
        if (sight.overlaps(change.range))
            changes.insert(int(inspection.outline.lines.lineAt(change.range.start)), toneOf(change.cause));
    }
    if (std::exchange(m_changeMarks, changes) != changes)
        m_gutter->update();
    if (std::exchange(m_lineMarks, marks) != marks)
        m_gutter->update();
    const auto isSame = [](const auto &one, const auto &other) {
        return one.cursor == other.cursor && one.format == other.format;
    };
    if (!std::ranges::equal(std::exchange(m_underlines, underlines), underlines, isSame))
        showSelections();
    const std::optional<int> overflowLine = inspection.fill.overflow.transform(
        [&](qsizetype offset) { return int(inspection.outline.lines.lineAt(offset)); });
    if (std::exchange(m_overflowLine, overflowLine) != overflowLine)
        viewport()->update();
}

void SourceEdit::setMatches(const QList<Range> &matches)
{
    QTextCharFormat shade;
    shade.setBackground(markOf(Tone::Warning));
    shade.setForeground(colorOf(Tone::Plain));
    m_matches.clear();
    for (const Range match : matches.mid(0, mostSelections))
        m_matches.append({m_mirror->cursorOver(match), shade});
    showSelections();
}

void SourceEdit::showSelections()
{
    setExtraSelections(m_matches + m_underlines);
}

void SourceEdit::reveal(Range range)
{
    setTextCursor(m_mirror->cursorOver(range));
    ensureCursorVisible();
}

PlacedEdits SourceEdit::editsForKey(const QKeyEvent *event) const
{
    const QString &text = m_mirror->text();
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    if (isEnter(event) && modifiers == Qt::NoModifier) {
        const PlacedEdits listed = selection().isEmpty() ? continueList(text, selection().end) : PlacedEdits();
        return listed.edits.isEmpty() ? breakLine(text, selection()) : listed;
    }
    const int tab = int(event->key() == Qt::Key_Tab) - int(event->key() == Qt::Key_Backtab);
    const int direction = tab == 0 ? nestingForKey(event) : tab;
    if (direction == 0)
        return {};
    const PlacedEdits nested = nestItems(text, selection(), direction);
    return nested.edits.isEmpty() ? indentLines(text, selection(), direction) : nested;
}

void SourceEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Shift)
        setTabChangesFocus(event->key() == Qt::Key_Escape);
    if (type(editsForKey(event)))
        ensureCursorVisible();
    else if (event->key() != Qt::Key_Backtab)
        PlainInput::keyPressEvent(event);
}

void SourceEdit::zoom(int steps)
{
    QFont zoomed = codeFont();
    if (steps != 0)
        zoomed.setPointSizeF(zoomedSize(font(), steps));
    setFont(zoomed);
    setTabStopDistance(4 * QFontMetricsF(zoomed).horizontalAdvance(u' '));
    placeGutter();
}

void SourceEdit::placeGutter()
{
    const int digits = std::max(3, int(QString::number(blockCount()).size()));
    const int width = fontMetrics().horizontalAdvance(u'9') * digits + fontMetrics().height() + 16;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void SourceEdit::paintGutter(QPaintEvent *event)
{
    QPainter painter(m_gutter);
    painter.fillRect(event->rect(), palette().base());
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > event->rect().bottom())
            break;
        if (const auto change = m_changeMarks.constFind(block.blockNumber()); change != m_changeMarks.cend())
            painter.fillRect(m_gutter->width() - 4, top, 3, qCeil(blockBoundingRect(block).height()), colorOf(*change));
        if (top + fontMetrics().height() < event->rect().top())
            continue;
        const QRect line(6, top, m_gutter->width() - 14, fontMetrics().height());
        painter.setPen(colorOf(block == textCursor().block() ? Tone::Plain : Tone::Muted));
        painter.drawText(line, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (const Severity severity = m_lineMarks.value(block.blockNumber()); severity != Severity::Off) {
            painter.setPen(colorOf(toneOf(severity)));
            painter.drawText(line, Qt::AlignLeft, glyphOf(toneOf(severity)));
        }
    }
}

void SourceEdit::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    // The text is shown first, and gets its colours once the highlighter has loaded.
    if (!m_document.isLarge() && !std::exchange(m_wasPainted, true))
        QTimer::singleShot(0, this, [this] { m_highlighter = highlightMarkdown(document()); });
    const int lastInSight = cursorForPosition({0, viewport()->height()}).blockNumber();
    if (!m_overflowLine || *m_overflowLine < firstVisibleBlock().blockNumber() || *m_overflowLine > lastInSight)
        return;
    const int y =
        qRound(blockBoundingGeometry(document()->findBlockByNumber(*m_overflowLine)).translated(contentOffset()).top());
    QPainter painter(viewport());
    painter.setPen(QPen(colorOf(Tone::Warning), 1, Qt::DashLine));
    painter.drawLine(0, y, viewport()->width(), y);
    painter.setFont(scaledFont(window()->font(), 0.85));
    const QString label = m_inspector.inspection().outline.format->fitsOneScreen ? Tr::tr("One screen ends here")
                                                                                 : Tr::tr("The size limit is here");
    const QRect box =
        painter.boundingRect(QRect(0, y + 1, viewport()->width() - 6, 40), Qt::AlignRight | Qt::AlignTop, label);
    painter.fillRect(box.adjusted(-4, 0, 4, 0), tintOf(Tone::Warning));
    painter.drawText(box, 0, label);
}

QList<Finding> SourceEdit::findingsOnLineAt(QPoint position) const
{
    const QTextBlock block = cursorForPosition(position).block();
    const Range line{block.position(), block.position() + block.length()};
    QList<Finding> findings;
    if (!m_inspector.isCurrent())
        return findings;
    for (const Finding &finding : m_inspector.inspection().findings) {
        if (findings.size() < 8 && (line.contains(finding.range.start) || line.overlaps(finding.range)))
            findings += finding;
    }
    return findings;
}

QString SourceEdit::toolTipAt(QPoint position) const
{
    QStringList lines;
    bool hasFix = false;
    for (const Finding &finding : findingsOnLineAt(position)) {
        lines += glyphOf(toneOf(finding.severity)) + u' ' + finding.message;
        hasFix = hasFix || !finding.fixes.isEmpty();
    }
    if (hasFix)
        lines += Tr::tr("Right-click for the fix.");
    return plainToolTip(lines.join(u'\n'));
}

void SourceEdit::focusInEvent(QFocusEvent *event)
{
    setTabChangesFocus(false);
    QPlainTextEdit::focusInEvent(event);
}

void SourceEdit::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    if (m_highlighter)
        m_highlighter->rehighlight();
    showInspection();
}

bool SourceEdit::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), viewport());
    return true;
}

void SourceEdit::resizeEvent(QResizeEvent *event)
{
    // A bar that appears above the text must not push the cursor out of sight.
    const bool followsCursor = hasFocus() && QRect({}, event->oldSize()).intersects(cursorRect());
    QPlainTextEdit::resizeEvent(event);
    if (followsCursor)
        ensureCursorVisible();
    placeGutter();
    showInspection();
}

void SourceEdit::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        QPlainTextEdit::wheelEvent(event);
    else if (const int steps = m_wheel.take(*event); steps != 0)
        zoom(steps);
}

void SourceEdit::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = makePopup(this, m_document);
    for (const Finding &finding : findingsOnLineAt(event->pos())) {
        for (qsizetype fix = 0; fix < finding.fixes.size(); ++fix)
            menu->addAction(withoutMnemonic(finding.title + ": "_L1 + finding.fixes[fix].label), this,
                            [this, finding, fix] { emit fixChosen(finding, fix); });
    }
    menu->addSeparator();
    addClipboardActions(menu, this);
    menu->addAction(Tr::tr("Select &all"), this, &QPlainTextEdit::selectAll);
    menu->popup(event->globalPos());
}

} // namespace capsule
