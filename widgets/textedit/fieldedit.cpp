#include "widgets/textedit/fieldedit.h"

#include "model/text/pattern.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSyntaxHighlighter>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Code and bold, with their marks left in sight. The full highlighter would cost the first paint 90 ms.
class InlineStyler : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        static const Pattern styled(uR"((`)[^`]+`|\*\*[^*]+\*\*)"_s);
        for (const QRegularExpressionMatch &match : styled.findAll(text)) {
            QTextCharFormat format;
            if (match.hasCaptured(1))
                format.setFont(smallFont(codeFont()), QTextCharFormat::FontPropertiesSpecifiedOnly);
            else
                format.setFontWeight(QFont::Bold);
            setFormat(int(match.capturedStart()), int(match.capturedLength()), format);
        }
    }
};

} // namespace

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
    if (kind == Kind::Raw)
        setFont(smallFont(codeFont()));
    else
        new InlineStyler(document());

    connect(m_mirror, &TextMirror::edited, this, &FieldEdit::edited);
    connect(this, &QTextEdit::textChanged, this, [this] {
        setVerticalScrollBarPolicy(scrolls() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        const int oldHeight = m_heights.value(width());
        m_heights.clear();
        if (!isVisible() || heightForWidth(width()) != oldHeight)
            updateGeometry();
    });
}

void FieldEdit::setValue(const QString &value)
{
    const bool wasEmpty = m_mirror->text().isEmpty();
    m_mirror->show(value);
    // Inserting the text left the cursor, and so the view, at its end.
    if (wasEmpty && scrolls())
        moveCursor(QTextCursor::Start);
}

void FieldEdit::setUnderlines(const QList<Underline> &underlines)
{
    if (underlines.isEmpty() && m_underlines.isEmpty())
        return;
    m_underlines = underlines;
    QList<ExtraSelection> selections;
    for (const Underline &underline : underlines)
        selections.append({m_mirror->cursorOver(underline.range), underlineFormat(colorOf(underline.tone))});
    setExtraSelections(selections);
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
    if (event->type() == QEvent::FontChange)
        m_heights.clear();
    if (event->type() == QEvent::PaletteChange)
        setUnderlines(QList(m_underlines));
    return PlainInput::event(event);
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

void FieldEdit::keyPressEvent(QKeyEvent *event)
{
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const int direction = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    const bool breaksLine = modifiers == Qt::ShiftModifier || (m_kind == Kind::Raw && modifiers == Qt::NoModifier);
    if (isEnter(event) && !breaksLine) {
        emit entered();
    } else if (direction != 0 && modifiers == Qt::AltModifier) {
        emit pushed(direction);
    } else if (direction != 0 && modifiers == Qt::NoModifier
               && !textCursor().movePosition(direction < 0 ? QTextCursor::Up : QTextCursor::Down)) {
        emit left(direction);
    } else if (event->key() == Qt::Key_Backspace && value().isEmpty()) {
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
