#include "widgets/textedit/textmirror.h"

#include "model/text/diff.h"

#include <QScopedValueRollback>
#include <QTextDocument>

#include <ranges>

namespace capsule {

QString displayable(QString text)
{
    for (const char16_t special : {u'\u2029', u'\uFDD0', u'\uFDD1'})
        text.replace(special, u'¶');
    return text;
}

TextMirror::TextMirror(QTextDocument *document)
    : QObject(document)
    , m_document(document)
{
    document->setUndoRedoEnabled(false);
    // A document reports its changes only once it has a layout.
    std::ignore = document->documentLayout();
    connect(document, &QTextDocument::contentsChange, this, &TextMirror::noteChange);
}

void TextMirror::show(const QString &text)
{
    if (text == m_text)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    const Edit whole = editBetween(m_text, text);
    const bool isOneSpot = whole.range.length() < 200 || whole.replacement.size() < 200;
    const Edits edits = isOneSpot ? Edits{whole} : editsBetween(m_text, text);
    m_text = text;
    for (const Edit &edit : edits | std::views::reverse)
        cursorOver(edit.range).insertText(displayable(edit.replacement), {});
}

QTextCursor TextMirror::cursorOver(Range range) const
{
    const qsizetype last = m_document->characterCount() - 1;
    QTextCursor cursor(m_document);
    cursor.setPosition(int(std::min(range.start, last)));
    cursor.setPosition(int(std::min(range.end, last)), QTextCursor::KeepAnchor);
    return cursor;
}

// Qt reports more than what changed, and changes of format too, so the two sides are compared.
void TextMirror::noteChange(int position, int removed, int added)
{
    if (m_isShowing)
        return;
    const QString before = displayable(m_text.mid(position, removed));
    const QString after =
        cursorOver({position, position + added}).selectedText().replace(QChar::ParagraphSeparator, u'\n');
    if (before == after)
        return;
    Edit edit = editBetween(before, after);
    edit.range = edit.range.shifted(position);
    m_text.replace(edit.range.start, edit.range.length(), edit.replacement);
    emit edited(edit);
}

} // namespace capsule
