#pragma once

#include "widgets/textedit/markupformats.h"

#include <QObject>

class QTextBlock;
class QTextDocument;

namespace capsule {

/// Makes the Markdown in a text document read as a page, and changes none of its text. The document owns it.
class MarkupStyler : public QObject {
    Q_OBJECT

public:
    enum class Scope { Blocks, Inline };

    MarkupStyler(QTextDocument *document, Scope scope);

    const Markup &markup() const { return m_markup; }
    Markers markers() const { return m_markers; }
    void setMarkers(Markers markers);
    /// After a change of the text, the font or the theme.
    void restyle();
    /// Gives fences their language's colours from now on. The highlighter is slow to load, so this comes after a paint.
    void colorCode();
    bool awaitsColors() const { return !m_colorsCode && !m_markup.fences.isEmpty(); }

    /// Paints what no format can: the backgrounds of fences, the bars of quotes, bullets and boxes.
    void paintBehindText(QPainter &painter) const;
    /// The "[ ]" of the box that is painted at a point of the document.
    std::optional<Range> boxAt(QPointF point) const;

signals:
    void restyled();

private:
    Formats formatsOfText() const;
    void indent(const QTextBlock &block, const Markup::Line &line) const;
    QRectF rectOf(Range withinLine) const;
    QRectF rectOfLines(Range range) const;
    void paintListMarker(QPainter &painter, const Markup::Line &line) const;

    QTextDocument *m_document;
    Scope m_scope;
    QString m_text;
    Markup m_markup;
    Markers m_markers = Markers::Hidden;
    bool m_colorsCode = false;
    bool m_isRestyling = false;
};

} // namespace capsule
