#pragma once

#include "model/document/inspector.h"
#include "widgets/controls/zoom.h"
#include "widgets/textedit/textinput.h"
#include "widgets/textedit/textmirror.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace capsule {

/// The text itself, with line numbers, marks for findings, and a rule where one screen ends. The cursor and the
/// scroll position stay with their item when the text changes. The document must outlive it. It lives on the GUI
/// thread.
class SourceEdit : public PlainInput<QPlainTextEdit> {
    Q_OBJECT

public:
    SourceEdit(Document &document, Inspector &inspector, QWidget *parent = nullptr);

    void reveal(Range range);
    /// Shades other ranges besides the findings: the matches of a search.
    void setMatches(const QList<Range> &matches);
    /// By steps; 0 goes back to the usual size.
    void zoom(int steps);

signals:
    void fixChosen(const capsule::Finding &finding, qsizetype fix);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    class Gutter;

    void followText();
    /// Counts wrapped lines, as the scroll bar does.
    int shownLineAt(int offset) const;
    void showInspection();
    void showSelections();
    PlacedEdits editsForKey(const QKeyEvent *event) const;

    void placeGutter();
    void paintGutter(QPaintEvent *event);
    QList<Finding> findingsOnLineAt(QPoint position) const;
    QString toolTipAt(QPoint position) const;

    Document &m_document;
    Inspector &m_inspector;
    TextMirror *m_mirror;
    Gutter *m_gutter;
    QSyntaxHighlighter *m_highlighter = nullptr;
    bool m_wasPainted = false;
    QHash<int, Severity> m_lineMarks;
    QHash<int, Tone> m_changeMarks;
    QList<QTextEdit::ExtraSelection> m_underlines;
    QList<QTextEdit::ExtraSelection> m_matches;
    std::optional<int> m_overflowLine;
    WheelSteps m_wheel;
};

} // namespace capsule
