#include "widgets/textedit/markupstyler.h"

#include "widgets/textedit/syntax.h"
#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyleOption>
#include <QTextBlock>

namespace capsule {
namespace {

using StyledLine = Markup::Line;

/// The two spaces by which Markdown nests a list would hardly show.
constexpr qreal indentPercentage = 240;
constexpr qreal blockPadding = 10;

QTextCharFormat formatInFont(const QFont &font)
{
    QTextCharFormat format;
    format.setFont(font, QTextCharFormat::FontPropertiesSpecifiedOnly);
    return format;
}

Range listIndentOf(const StyledLine &line)
{
    return {line.quote.end, line.marker.isEmpty() ? line.wordsStart : line.marker.start};
}

/// Bullets, boxes and the edges of fences keep their room while they are hidden, so that nothing jumps.
Formats formatsOfStyledLine(const StyledLine &line, const QFont &font, Markers markers)
{
    QTextCharFormat inPlace = markerFormat(markers);
    inPlace.clearProperty(QTextFormat::FontLetterSpacing);
    if (line.kind == StyledLine::Kind::FenceEdge) {
        inPlace.setFont(scaledFont(codeFontBeside(font), 0.7), QTextCharFormat::FontPropertiesSpecifiedOnly);
        return {formatOver(line.range, inPlace)};
    }
    if (line.kind != StyledLine::Kind::Prose)
        return {formatOver(line.range, formatInFont(codeFontBeside(font)))};
    QTextCharFormat wide;
    wide.setFontLetterSpacingType(QFont::PercentageSpacing);
    wide.setFontLetterSpacing(indentPercentage);
    QTextCharFormat box = formatInFont(codeFontBeside(font));
    box.merge(inPlace);
    const bool isBullet = line.marker.length() == 1;
    return {formatOver(line.quote, markerFormat(markers)), formatOver(listIndentOf(line), wide),
            formatOver(line.marker, isBullet ? inPlace : markerFormat(Markers::Shown)),
            formatOver(isBullet ? Range{line.marker.end, line.marker.end + 1} : Range(), wide),
            formatOver(line.box, box)};
}

Formats formatsWithin(const Formats &formats, const QTextBlock &block)
{
    Formats within;
    for (const QTextLayout::FormatRange &format : formats) {
        const int start = std::max(format.start - block.position(), 0);
        const int end = std::min(format.start + format.length - block.position(), block.length() - 1);
        if (start < end)
            within.append({start, end - start, format.format});
    }
    return within;
}

} // namespace

MarkupStyler::MarkupStyler(QTextDocument *document, Scope scope)
    : QObject(document)
    , m_document(document)
    , m_scope(scope)
{
    connect(document, &QTextDocument::contentsChanged, this, &MarkupStyler::restyle);
}

void MarkupStyler::setMarkers(Markers markers)
{
    if (std::exchange(m_markers, markers) != markers)
        restyle();
}

void MarkupStyler::colorCode()
{
    if (!std::exchange(m_colorsCode, true))
        restyle();
}

Formats MarkupStyler::formatsOfText() const
{
    const QFont font = m_document->defaultFont();
    Formats formats;
    for (const StyledLine &line : m_markup.lines)
        formats += formatsOfStyledLine(line, font, m_markers);
    formats.removeIf([](const QTextLayout::FormatRange &format) { return format.length == 0; });
    for (const Markup::Fence &fence : m_markup.fences) {
        if (!m_colorsCode || fence.language.isEmpty())
            continue;
        for (const QTextLayout::FormatRange &format : formatsOfFence(fence.code.of(m_text), fence.language))
            formats.append({format.start + int(fence.code.start), format.length, format.format});
    }
    return formats + inlineFormatsOf(m_markup, font, m_markers);
}

void MarkupStyler::restyle()
{
    if (m_isRestyling)
        return;
    const QScopedValueRollback restyling(m_isRestyling, true);
    if (const QString text = m_document->toRawText().replace(QChar::ParagraphSeparator, u'\n'); text != m_text) {
        m_text = text;
        // Each key would have to style all of a huge text.
        const QStringView styled = text.size() > 20'000 ? QStringView() : QStringView(text);
        m_markup = m_scope == Scope::Blocks ? markupOf(styled) : inlineMarkupOf(styled);
    }
    const Formats formats = formatsOfText();
    for (QTextBlock block = m_document->begin(); block.isValid(); block = block.next()) {
        indent(block, m_markup.lines.value(block.blockNumber()));
        // An input method keeps the formats of what it composes in the same list.
        if (const Formats own = formatsWithin(formats, block);
            block.layout()->preeditAreaText().isEmpty() && own != block.layout()->formats()) {
            block.layout()->setFormats(own);
            m_document->markContentsDirty(block.position(), block.length());
        }
    }
    emit restyled();
}

// The later lines of a nested item start where its words do.
void MarkupStyler::indent(const QTextBlock &block, const Markup::Line &line) const
{
    const QFontMetricsF metrics(m_document->defaultFont());
    const bool isFenced = line.kind == StyledLine::Kind::Code || line.kind == StyledLine::Kind::FenceEdge;
    qreal hang = 0;
    if (!isFenced && line.wordsStart > line.quote.end) {
        const qsizetype wideSpaces = listIndentOf(line).length() + (line.marker.length() == 1 ? 1 : 0);
        hang = metrics.horizontalAdvance(Range{line.quote.end, line.wordsStart}.of(m_text).toString())
            + qreal(wideSpaces) * metrics.horizontalAdvance(u' ') * (indentPercentage / 100 - 1);
        const QString box = line.box.of(m_text).toString();
        hang += QFontMetricsF(codeFontBeside(m_document->defaultFont())).horizontalAdvance(box)
            - metrics.horizontalAdvance(box);
    }
    const qreal margin = hang + (isFenced || !line.quote.isEmpty() ? blockPadding : 0);
    const qreal gap = line.marker.isEmpty() || line.range.start == 0 ? 0 : 3;
    QTextBlockFormat format = block.blockFormat();
    if (format.leftMargin() == margin && format.textIndent() == -hang && format.topMargin() == gap)
        return;
    format.setLeftMargin(margin);
    format.setTextIndent(-hang);
    format.setTopMargin(gap);
    QTextCursor(block).setBlockFormat(format);
}

QRectF MarkupStyler::rectOf(Range withinLine) const
{
    const QTextBlock block = m_document->findBlock(int(withinLine.start));
    const Range own = withinLine.shifted(-block.position());
    const QTextLine line = block.layout()->lineForTextPosition(int(own.start));
    if (!line.isValid())
        return {};
    return QRectF(QPointF(line.cursorToX(int(own.start)), line.y()),
                  QPointF(line.cursorToX(int(own.end)), line.y() + line.height()))
        .translated(block.layout()->position());
}

QRectF MarkupStyler::rectOfLines(Range range) const
{
    const auto rectAt = [this](qsizetype offset) {
        return m_document->documentLayout()->blockBoundingRect(m_document->findBlock(int(offset)));
    };
    const qreal margin = m_document->documentMargin();
    return {QPointF(margin, rectAt(range.start).top()),
            QPointF(m_document->textWidth() - margin, rectAt(range.end).bottom())};
}

void MarkupStyler::paintListMarker(QPainter &painter, const Markup::Line &line) const
{
    if (line.marker.length() == 1) {
        const QRectF place = rectOf(line.marker);
        painter.setPen(colorOf(Tone::Muted));
        painter.drawEllipse(place.center() + QPointF(0, 0.5), place.height() / 8, place.height() / 8);
    }
    if (line.box.isEmpty())
        return;
    const QRect place = rectOf(line.box).toRect();
    QStyleOptionButton box;
    box.rect = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, QSize(1, 1) * (place.height() - 3), place);
    box.state = QStyle::State_Enabled | (m_text[line.box.start + 1] == u' ' ? QStyle::State_Off : QStyle::State_On);
    QApplication::style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, &painter);
}

void MarkupStyler::paintBehindText(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Markup::Fence &fence : m_markup.fences)
        paintBox(painter, rectOfLines(fence.range).toRect(), 5, tintOf(Tone::Muted));
    for (const StyledLine &line : m_markup.lines) {
        if (!line.quote.isEmpty()) {
            QRect bar = rectOfLines(line.range).toAlignedRect();
            bar.setWidth(3);
            painter.fillRect(bar.adjusted(0, line.marker.isEmpty() ? 0 : -3, 0, 0), borderColor());
        }
        if (m_markers == Markers::Hidden)
            paintListMarker(painter, line);
    }
}

std::optional<Range> MarkupStyler::boxAt(QPointF point) const
{
    for (const StyledLine &line : m_markup.lines) {
        if (m_markers == Markers::Hidden && !line.box.isEmpty() && rectOf(line.box).contains(point))
            return line.box;
    }
    return std::nullopt;
}

} // namespace capsule
