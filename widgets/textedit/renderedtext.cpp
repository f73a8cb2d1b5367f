#include "widgets/textedit/renderedtext.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QtMath>

namespace capsule {

RenderedText::RenderedText(QString text, const QFont &font, const Formats &formats, Qt::Alignment alignment)
    : m_layout(std::make_unique<QTextLayout>(text.replace(u'\n', QChar::LineSeparator), font))
{
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout->setTextOption(option);
    m_layout->setFormats(formats);
    m_layout->setCacheEnabled(true);
}

int RenderedText::naturalWidth() const
{
    heightForWidth(4000);
    return qCeil(m_layout->lineAt(0).naturalTextWidth());
}

int RenderedText::heightForWidth(int width) const
{
    if (std::exchange(m_width, width) == width)
        return m_height;
    qreal height = 0;
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    m_layout->endLayout();
    m_height = qCeil(height);
    return m_height;
}

void RenderedText::paint(QPainter &painter, QRect box, const Formats &highlights) const
{
    heightForWidth(box.width());
    painter.setPen(colorOf(Tone::Plain));
    m_layout->draw(&painter, box.topLeft(), highlights);
}

} // namespace capsule
