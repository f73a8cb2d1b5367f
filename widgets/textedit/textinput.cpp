#include "widgets/textedit/textinput.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace capsule {

QTextCharFormat underlineFormat(const QColor &color)
{
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(color);
    return format;
}

QString markerForKey(const QKeyEvent *event)
{
    static const QHash<int, QString> markers{{Qt::Key_B, u"**"_s}, {Qt::Key_I, u"*"_s}, {Qt::Key_E, u"`"_s}};
    return event->modifiers() == Qt::ControlModifier ? markers.value(event->key()) : QString();
}

int nestingForKey(const QKeyEvent *event)
{
    // Where a bracket needs AltGr, Windows reports Ctrl and Alt.
    if (event->modifiers() != Qt::ControlModifier)
        return 0;
    return int(event->key() == Qt::Key_BracketRight) - int(event->key() == Qt::Key_BracketLeft);
}

QTextCursor typeInto(QTextDocument *document, const PlacedEdits &placed)
{
    QTextCursor cursor(document);
    const auto select = [&](Range range) {
        cursor.setPosition(int(range.start));
        cursor.setPosition(int(range.end), QTextCursor::KeepAnchor);
    };
    const Edits edits = sorted(placed.edits);
    cursor.beginEditBlock();
    for (const Edit &edit : edits | std::views::reverse) {
        select(edit.range);
        cursor.insertText(edit.replacement, {});
    }
    cursor.endEditBlock();
    select(placed.selection);
    return cursor;
}

} // namespace capsule
