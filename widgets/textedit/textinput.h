#pragma once

#include "model/editing/lineedits.h"
#include "model/text/filetext.h"
#include "widgets/controls/parts.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QTextBlock>
#include <QTextCharFormat>
#include <QTextLayout>

// What the form's fields and the source have in common.

namespace capsule {

QTextCharFormat underlineFormat(const QColor &color);

/// The marker that Ctrl+B, Ctrl+I or Ctrl+E puts around the selection. Empty for any other key.
QString markerForKey(const QKeyEvent *event);
/// 1 for Ctrl+], -1 for Ctrl+[, or else 0.
int nestingForKey(const QKeyEvent *event);
/// Types edits into a document as one change, and returns the cursor that they leave.
QTextCursor typeInto(QTextDocument *document, const PlacedEdits &placed);

/// A QTextEdit or a QPlainTextEdit that takes only plain text.
template <typename TextEdit>
class PlainInput : public TextEdit {
public:
    using TextEdit::TextEdit;

    /// Runs a change of the text and the cursor. What an input method is composing stays at the cursor.
    template <typename Change>
    void keepingPreedit(const Change &change)
    {
        // Qt holds the preedit at a fixed place in one line's layout, so it is taken out and put back.
        QInputMethodEvent none;
        QInputMethodEvent preedit(this->textCursor().block().layout()->preeditAreaText(), m_preeditFormats);
        const bool isComposing = !preedit.preeditString().isEmpty();
        if (isComposing)
            TextEdit::inputMethodEvent(&none);
        change();
        if (isComposing)
            TextEdit::inputMethodEvent(&preedit);
    }

    Range selection() const { return {this->textCursor().selectionStart(), this->textCursor().selectionEnd()}; }

protected:
    /// As if the user had typed them. False if there are none.
    bool type(const PlacedEdits &placed)
    {
        if (!placed.edits.isEmpty())
            this->setTextCursor(typeInto(this->document(), placed));
        return !placed.edits.isEmpty();
    }

    void inputMethodEvent(QInputMethodEvent *event) override
    {
        m_preeditFormats = event->attributes();
        m_preeditFormats.removeIf([](const auto &format) { return format.type == QInputMethodEvent::Selection; });
        TextEdit::inputMethodEvent(event);
    }

    /// With its own undo off, it leaves those keys to the window's one undo stack.
    bool event(QEvent *event) override
    {
        const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        if (key && !this->isUndoRedoEnabled() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        return TextEdit::event(event);
    }

    /// Qt's own Shift+Enter would insert U+2028.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (isEnter(event) && event->modifiers().testFlag(Qt::ShiftModifier))
            this->insertPlainText(QStringLiteral("\n"));
        else if (const QString marker = markerForKey(event); !marker.isEmpty())
            type(toggleMarker(this->toPlainText(), selection(), marker));
        else
            TextEdit::keyPressEvent(event);
    }

    void insertFromMimeData(const QMimeData *source) override
    {
        this->insertPlainText(cleanedInput(source->text()));
        this->ensureCursorVisible();
    }

    /// A dropped file is for the window to open.
    bool canInsertFromMimeData(const QMimeData *source) const override
    {
        return source->hasText() && !source->hasUrls();
    }

private:
    QList<QInputMethodEvent::Attribute> m_preeditFormats;
};

} // namespace capsule
