#pragma once

#include "widgets/textedit/textinput.h"
#include "widgets/textedit/textmirror.h"
#include "widgets/theme/theme.h"

#include <QTextEdit>

namespace capsule {

/// One field of the form: plain text, lightly styled, and as tall as its text.
class FieldEdit : public PlainInput<QTextEdit> {
    Q_OBJECT

public:
    enum class Kind { Prose, Raw };

    struct Underline {
        Range range;
        Tone tone;
    };

    explicit FieldEdit(Kind kind = Kind::Prose, QWidget *parent = nullptr);

    const QString &value() const { return m_mirror->text(); }
    void setValue(const QString &value);
    void setUnderlines(const QList<Underline> &underlines);
    void select(Range range);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited(const capsule::Edit &edit);
    void entered();
    /// Backspace with nothing left to delete.
    void erased();
    /// An arrow key ran past the first (-1) or the last (1) line.
    void left(int direction);
    /// Alt with an arrow key.
    void pushed(int direction);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    /// To measure a huge text takes seconds, so it gets a fixed height and a scroll bar.
    bool scrolls() const { return value().size() > 20'000; }
    void wrapAt(int width) const;

    Kind m_kind;
    TextMirror *m_mirror;
    QList<Underline> m_underlines;
    mutable QHash<int, int> m_heights; ///< By width, for the present text.
};

} // namespace capsule
