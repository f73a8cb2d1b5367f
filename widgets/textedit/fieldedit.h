#pragma once

#include "model/editing/iteminput.h"
#include "widgets/textedit/markupstyler.h"
#include "widgets/textedit/textinput.h"
#include "widgets/textedit/textmirror.h"
#include "widgets/theme/theme.h"

#include <QTextEdit>

namespace capsule {

/// One field of the form: Markdown that reads as a page, and is as tall as its text.
class FieldEdit : public PlainInput<QTextEdit> {
    Q_OBJECT

public:
    enum class Kind {
        Prose,
        Block, ///< A fence or a quote, in which Enter is a new line.
        Verbatim, ///< The same, and not styled.
        Cell,
    };

    /// Marks a text on the clipboard, or in a drag, as whole items.
    static constexpr auto itemsMimeType = "application/x-capsule-item";

    explicit FieldEdit(Kind kind = Kind::Prose, QWidget *parent = nullptr);

    const QString &value() const { return m_mirror->text(); }
    void setValue(const QString &value);
    void setHighlights(const QList<Highlight> &highlights);
    void setMarkers(Markers markers);
    void select(Range range);
    std::optional<Link> linkAtCursor() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited(const capsule::Edit &edit);
    void entered();
    /// Backspace with nothing before the cursor.
    void erased();
    /// An arrow key ran past the first (-1) or the last (1) line.
    void left(int direction);
    /// Alt with an arrow key.
    void pushed(int direction);
    /// The key for a level deeper (1) or less deep (-1).
    void nested(int direction);
    /// A list or whole items, which the field has not taken in.
    void itemsPasted(const QString &markdown);
    void linkActivated(const capsule::Link &link);

protected:
    bool event(QEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    /// To measure a huge text takes seconds, so it gets a fixed height and a scroll bar.
    bool scrolls() const { return value().size() > 20'000; }
    void wrapAt(int width) const;
    void followHeight();
    std::optional<Link> linkAt(QPoint point) const;
    void pressEnter(Qt::KeyboardModifiers modifiers);
    bool continueWithinItem();

    Kind m_kind;
    TextMirror *m_mirror;
    MarkupStyler *m_styler = nullptr; ///< Null in a verbatim field.
    QList<Highlight> m_highlights;
    mutable QHash<int, int> m_heights; ///< By width, for the present text.
};

FieldEdit::Kind fieldKindFor(const ItemInput &input);

} // namespace capsule
