#pragma once

#include "widgets/textedit/markupformats.h"

#include <memory>

namespace capsule {

/// A wrapped text with formats, to be measured and painted. It costs far less than a text edit.
class RenderedText {
public:
    RenderedText(QString text, const QFont &font, const Formats &formats, Qt::Alignment alignment = Qt::AlignLeft);

    /// On one line.
    int naturalWidth() const;
    int heightForWidth(int width) const;
    void paint(QPainter &painter, QRect box, const Formats &highlights = {}) const;

private:
    std::unique_ptr<QTextLayout> m_layout;
    mutable int m_width = -1; ///< That the layout was made for.
    mutable int m_height = 0;
};

} // namespace capsule
