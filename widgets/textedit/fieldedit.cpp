#include "widgets/textedit/fieldedit.h"

#include "model/editing/itemruns.h"
#include "model/editing/tableinput.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace capsule {

FieldEdit::Kind fieldKindFor(const ItemInput &input)
{
    if (!input.isRaw())
        return FieldEdit::Kind::Prose;
    const QString text = input.value(FieldRole::Lead);
    if (input.kind() == Block::Kind::Table && TableInput::of(text))
        return FieldEdit::Kind::Cell;
    const bool isFenced = input.kind() == Block::Kind::Code && !text.startsWith(u"    ") && !text.startsWith(u'\t');
    return isFenced || input.kind() == Block::Kind::Quote ? FieldEdit::Kind::Block : FieldEdit::Kind::Verbatim;
}

FieldEdit::FieldEdit(Kind kind, QWidget *parent)
    : PlainInput(parent)
    , m_kind(kind)
    , m_mirror(new TextMirror(document()))
{
    setFrameShape(QFrame::Box);
    setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(3);
    // Only wrapAt() wraps the text. Qt would wrap a new field at each of the widths that it passes through.
    setLineWrapMode(FixedPixelWidth);
    document()->setPageSize({0, 0});
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    viewport()->setMouseTracking(true);
    connect(m_mirror, &TextMirror::edited, this, &FieldEdit::edited);
    if (kind == Kind::Verbatim) {
        setFont(codeFontBeside(font()));
        connect(this, &QTextEdit::textChanged, this, &FieldEdit::followHeight);
    } else {
        m_styler = new MarkupStyler(document(),
                                    kind == Kind::Cell ? MarkupStyler::Scope::Inline : MarkupStyler::Scope::Blocks);
        connect(m_styler, &MarkupStyler::restyled, this, &FieldEdit::followHeight);
    }
}

void FieldEdit::followHeight()
{
    setVerticalScrollBarPolicy(scrolls() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    const int oldHeight = m_heights.value(width());
    m_heights.clear();
    if (!isVisible() || heightForWidth(width()) != oldHeight)
        updateGeometry();
}

void FieldEdit::setValue(const QString &value)
{
    const bool wasEmpty = m_mirror->text().isEmpty();
    m_mirror->show(value);
    // Inserting the text left the cursor, and so the view, at its end.
    if (wasEmpty && scrolls())
        moveCursor(QTextCursor::Start);
}

void FieldEdit::setHighlights(const QList<Highlight> &highlights)
{
    if (highlights.isEmpty() && m_highlights.isEmpty())
        return;
    m_highlights = highlights;
    QList<ExtraSelection> selections;
    for (const Highlight &highlight : highlights)
        selections.append({m_mirror->cursorOver(highlight.range), formatOf(highlight)});
    setExtraSelections(selections);
}

void FieldEdit::setMarkers(Markers markers)
{
    if (!m_styler || m_styler->markers() == markers)
        return;
    m_styler->setMarkers(markers);
    viewport()->update();
}

std::optional<Link> FieldEdit::linkAtCursor() const
{
    return m_styler ? m_styler->markup().linkAt(textCursor().position()) : std::nullopt;
}

std::optional<Link> FieldEdit::linkAt(QPoint point) const
{
    const int offset = document()->documentLayout()->hitTest(point, Qt::ExactHit);
    return m_styler && offset >= 0 ? m_styler->markup().linkAt(offset) : std::nullopt;
}

void FieldEdit::select(Range range)
{
    setTextCursor(m_mirror->cursorOver(range));
}

int FieldEdit::heightForWidth(int width) const
{
    if (scrolls())
        return 30 * fontMetrics().height();
    if (!m_heights.contains(width)) {
        const int frame = 2 * frameWidth();
        // Measuring wraps the text itself. A field that is not shown yet is about to get this width.
        wrapAt(width - frame);
        m_heights.insert(width, qCeil(document()->size().height()) + frame);
        if (isVisible())
            wrapAt(viewport()->width());
    }
    return m_heights.value(width);
}

void FieldEdit::wrapAt(int width) const
{
    if (width != qRound(document()->textWidth()))
        document()->setTextWidth(width);
}

void FieldEdit::resizeEvent(QResizeEvent *event)
{
    wrapAt(viewport()->width());
    QTextEdit::resizeEvent(event);
}

QSize FieldEdit::sizeHint() const
{
    return {200, minimumSizeHint().height()};
}

QSize FieldEdit::minimumSizeHint() const
{
    return {60, fontMetrics().height() + 8};
}

bool FieldEdit::event(QEvent *event)
{
    // This is the frame's own paint event; the text has another.
    if (event->type() == QEvent::Paint) {
        if (hasFocus() || underMouse()) {
            QPainter painter(this);
            paintBox(painter, rect(), 5, Qt::transparent, hasFocus() ? colorOf(Tone::Accent) : borderColor());
        }
        return true;
    }
    return PlainInput::event(event);
}

void FieldEdit::changeEvent(QEvent *event)
{
    PlainInput::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        m_heights.clear();
    if (event->type() == QEvent::PaletteChange)
        setHighlights(QList(m_highlights));
    if (m_styler && (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange))
        m_styler->restyle();
}

void FieldEdit::paintEvent(QPaintEvent *event)
{
    if (m_styler) {
        QPainter painter(viewport());
        m_styler->paintBehindText(painter);
        if (m_styler->awaitsColors())
            QTimer::singleShot(0, m_styler, &MarkupStyler::colorCode);
    }
    QTextEdit::paintEvent(event);
}

void FieldEdit::mousePressEvent(QMouseEvent *event)
{
    const bool isLeft = m_styler && event->button() == Qt::LeftButton;
    const bool opens = isLeft && event->modifiers() == Qt::ControlModifier;
    if (const std::optional<Link> link = opens ? linkAt(event->pos()) : std::nullopt) {
        emit linkActivated(*link);
    } else if (const std::optional<Range> box = isLeft ? m_styler->boxAt(event->position()) : std::nullopt) {
        const Range tick{box->start + 1, box->end - 1};
        type({{{tick, isBlank(tick.of(value())) ? u"x"_s : u" "_s}}, cursorAt(box->end)});
    } else {
        QTextEdit::mousePressEvent(event);
    }
}

void FieldEdit::mouseMoveEvent(QMouseEvent *event)
{
    const bool opens = event->modifiers() == Qt::ControlModifier && linkAt(event->pos());
    viewport()->setCursor(opens ? Qt::PointingHandCursor : Qt::IBeamCursor);
    QTextEdit::mouseMoveEvent(event);
}

// The first click has shown the markers, and so moved its word from under the pointer.
void FieldEdit::mouseDoubleClickEvent(QMouseEvent *event)
{
    QMouseEvent atCursor(event->type(), cursorRect().center(), event->globalPosition(), event->button(),
                         event->buttons(), event->modifiers());
    QTextEdit::mouseDoubleClickEvent(m_styler && !m_styler->markup().spans.isEmpty() ? &atCursor : event);
}

void FieldEdit::insertFromMimeData(const QMimeData *source)
{
    const QString text = cleanedInput(source->text());
    const bool replacesAll = selection() == Range{0, value().size()};
    const bool isList = listMarkerLength(text) > 0 && (replacesAll || text.trimmed().contains(u'\n'));
    if (m_kind == Kind::Cell) {
        insertPlainText(text.trimmed().replace(u'\n', u' '));
    } else if (m_kind == Kind::Prose && (isList || source->hasFormat(itemsMimeType)) && !looseItemsIn(text).isEmpty()) {
        textCursor().removeSelectedText();
        emit itemsPasted(text);
    } else {
        PlainInput::insertFromMimeData(source);
    }
}

// Qt takes a click in the margin above the text for one before all of it.
bool FieldEdit::viewportEvent(QEvent *event)
{
    auto *mouse = dynamic_cast<QMouseEvent *>(event);
    const qreal firstLine = document()->documentMargin() + 2;
    if (!mouse || mouse->position().y() < -firstLine || mouse->position().y() >= firstLine)
        return QTextEdit::viewportEvent(event);
    QMouseEvent lowered(mouse->type(), {mouse->position().x(), firstLine}, mouse->globalPosition(), mouse->button(),
                        mouse->buttons(), mouse->modifiers());
    return QTextEdit::viewportEvent(&lowered);
}

/// In a nested list or a fence, Enter is a new line.
bool FieldEdit::continueWithinItem()
{
    const qsizetype cursor = textCursor().position();
    if (m_styler->markup().lines.value(textCursor().blockNumber()).kind == Markup::Line::Kind::Code)
        return type(breakLine(value(), selection()));
    if (textCursor().blockNumber() == 0)
        return type(startListBelow(value(), cursor));
    const PlacedEdits next = continueList(value(), cursor);
    if (next.edits.size() != 1 || next.edits.first().range != lineAround(value(), cursor))
        return type(next);
    // An empty last line ends the nested list, and the outer one goes on.
    const Range line{next.edits.first().range.start - 1, next.edits.first().range.end};
    type({{{line, {}}}, cursorAt(line.start)});
    return false;
}

void FieldEdit::pressEnter(Qt::KeyboardModifiers modifiers)
{
    const bool isRaw = m_kind == Kind::Block || m_kind == Kind::Verbatim;
    if (modifiers == Qt::AltModifier) {
        if (const std::optional<Link> link = linkAtCursor())
            emit linkActivated(*link);
    } else if ((modifiers == Qt::ShiftModifier && m_kind != Kind::Cell) || (modifiers == Qt::NoModifier && isRaw)) {
        insertPlainText(u"\n"_s);
    } else if (m_kind != Kind::Prose || modifiers != Qt::NoModifier || !continueWithinItem()) {
        emit entered();
    }
}

void FieldEdit::keyPressEvent(QKeyEvent *event)
{
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const int direction = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (isEnter(event)) {
        pressEnter(modifiers);
    } else if (nestingForKey(event) != 0) {
        emit nested(nestingForKey(event));
    } else if (direction != 0 && modifiers == Qt::AltModifier) {
        emit pushed(direction);
    } else if (direction != 0 && modifiers == Qt::NoModifier
               && !textCursor().movePosition(direction < 0 ? QTextCursor::Up : QTextCursor::Down)) {
        emit left(direction);
    } else if (event->key() == Qt::Key_Backspace && selection() == Range()) {
        // Holding the key must not run on through the items above.
        if (!event->isAutoRepeat())
            emit erased();
    } else if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        event->ignore();
    } else {
        PlainInput::keyPressEvent(event);
    }
}

void FieldEdit::wheelEvent(QWheelEvent *event)
{
    if (scrolls())
        QTextEdit::wheelEvent(event);
    else
        event->ignore();
}

void FieldEdit::focusOutEvent(QFocusEvent *event)
{
    QTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason
        && textCursor().hasSelection())
        select({textCursor().position(), textCursor().position()});
}

} // namespace capsule
