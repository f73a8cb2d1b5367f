#pragma once

#include "model/text/edit.h"

#include <QTextCursor>

namespace capsule {

/// Keeps a QTextDocument showing a text that it does not own, offset for offset, and reports what the user types
/// as edits. The document's own undo is off.
class TextMirror : public QObject {
    Q_OBJECT

public:
    explicit TextMirror(QTextDocument *document);

    const QString &text() const { return m_text; }
    /// Changes only what differs, so that cursors and the scroll position stay.
    void show(const QString &text);
    QTextCursor cursorOver(Range range) const;

signals:
    void edited(const capsule::Edit &edit);

private:
    void noteChange(int position, int removed, int added);

    QTextDocument *m_document;
    QString m_text;
    bool m_isShowing = false;
};

/// Replaces the characters that QTextDocument would take for ends of blocks or frames.
QString displayable(QString text);

} // namespace capsule
