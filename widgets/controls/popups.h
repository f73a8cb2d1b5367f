#pragma once

#include "model/base/tr.h"

#include <QFileDialog>
#include <QMenu>

// Menus and file dialogs that delete themselves when they close.

namespace capsule {

class Document;

QMenu *makePopup(QWidget *parent);
/// Closes when the text changes, since its actions hold places in that text.
QMenu *makePopup(QWidget *parent, const Document &document);

/// Closes a dialog when another program changes the text that it was made from.
void closeOnChange(QDialog *dialog, const Document &document);

template <typename TextEdit>
void addClipboardActions(QMenu *menu, TextEdit *edit)
{
    menu->addAction(Tr::tr("Cu&t"), edit, &TextEdit::cut)->setEnabled(edit->textCursor().hasSelection());
    menu->addAction(Tr::tr("&Copy"), edit, &TextEdit::copy)->setEnabled(edit->textCursor().hasSelection());
    menu->addAction(Tr::tr("&Paste"), edit, &TextEdit::paste)->setEnabled(edit->canPaste());
}

/// Asks for a folder, or else for Markdown files.
QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const QString &start, QFileDialog::FileMode mode);

} // namespace capsule
