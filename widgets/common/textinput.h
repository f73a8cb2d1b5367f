#pragma once

#include "model/text/filetext.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QTextCharFormat>

// What the form's fields and the source have in common.

namespace capsule {

bool isEnter(const QKeyEvent *event);
QTextCharFormat underlineFormat(const QColor &color);

/// A QTextEdit or a QPlainTextEdit that takes only plain text.
template <typename TextEdit>
class PlainInput : public TextEdit {
public:
    using TextEdit::TextEdit;

protected:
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
};

} // namespace capsule
