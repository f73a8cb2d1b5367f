#include "model/outline/spans.h"

#include "model/text/pattern.h"
#include "model/text/words.h"

#include <cmark-gfm.h>

#include <algorithm>
#include <memory>

using namespace Qt::StringLiterals;

// cmark says which spans there are, but not reliably where. So its tree is walked along the text that it was made from.

namespace capsule {
namespace {

/// Nobody formats a page of text as one paragraph, and each key would have to parse it.
constexpr qsizetype longestStyled = 20'000;

/// The word before the paragraph keeps cmark from taking its start for a block.
constexpr QByteArrayView leadWord = "x ";

/// One line of ASCII with the same offsets, in which each character is of the same class as in the paragraph.
QByteArray asOneAsciiLine(QStringView paragraph)
{
    QByteArray line = leadWord.toByteArray();
    for (const QChar character : paragraph) {
        // Without "&" there are no entities, so that cmark's text is the paragraph's.
        if (character.isSpace())
            line += ' ';
        else if (character.unicode() > 0x20 && character.unicode() < 0x7F && character != u'&')
            line += character.toLatin1();
        else
            line += character.isPunct() ? ';' : '0';
    }
    return line + " x";
}

class SpanReader {
public:
    explicit SpanReader(QStringView paragraph)
        : m_paragraph(paragraph)
        , m_line(asOneAsciiLine(paragraph))
    {
    }

    QList<Span> read()
    {
        const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
            cmark_parse_document(m_line.constData(), m_line.size(), CMARK_OPT_SOURCEPOS), &cmark_node_free);
        const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root.get()),
                                                                           &cmark_iter_free);
        while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
            cmark_node *node = cmark_iter_get_node(walk.get());
            if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER)
                enter(node);
            else if (!m_open.isEmpty())
                leave(node);
        }
        const Range all{0, m_paragraph.size()};
        m_spans.removeIf([all](const Span &span) { return !all.contains(span.range); });
        return m_spans;
    }

private:
    char at(qsizetype offset) const
    {
        return offset + leadWord.size() < m_line.size() ? m_line[offset + leadWord.size()] : '\0';
    }

    qsizetype backticksAt(qsizetype offset) const
    {
        qsizetype count = 0;
        while (at(offset + count) == '`')
            ++count;
        return count;
    }

    void open(Span::Kind kind, qsizetype markerLength)
    {
        m_open += m_spans.size();
        m_spans.append({kind, {m_offset, m_offset}, {m_offset + markerLength, m_offset + markerLength}});
        m_offset += markerLength;
    }

    void enter(cmark_node *node)
    {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT:
            readText(qsizetype(qstrlen(cmark_node_get_literal(node))));
            break;
        case CMARK_NODE_HTML_INLINE:
            m_offset += qsizetype(qstrlen(cmark_node_get_literal(node)));
            break;
        case CMARK_NODE_CODE:
            readCode();
            break;
        case CMARK_NODE_EMPH:
            open(Span::Kind::Emphasis, 1);
            break;
        case CMARK_NODE_STRONG:
            open(Span::Kind::Strong, 2);
            break;
        case CMARK_NODE_LINK:
        case CMARK_NODE_IMAGE:
            m_isInAddress = at(m_offset) == '<';
            open(Span::Kind::Link, at(m_offset) == '!' ? 2 : 1);
            break;
        default:
            break;
        }
    }

    void leave(cmark_node *node)
    {
        Span &span = m_spans[m_open.takeLast()];
        span.content.end = m_offset;
        if (span.kind != Span::Kind::Link || m_isInAddress)
            m_offset += span.content.start - span.range.start;
        else
            m_offset = std::max(m_offset, cmark_node_get_end_column(node) - leadWord.size());
        span.range.end = m_offset;
        if (span.kind == Span::Kind::Link && m_offset <= m_paragraph.size())
            span.target = targetOf(span);
        m_isInAddress = false;
    }

    QString targetOf(const Span &link) const
    {
        static const Pattern destination(uR"(\]\(\s*(?|<([^>]*)>|(\S*?)(?:\s|\)\z)))"_s);
        if (m_isInAddress)
            return link.content.of(m_paragraph).toString();
        return destination.atStartOf(Range{link.content.end, link.range.end}.of(m_paragraph)).captured(1);
    }

    void readText(qsizetype length)
    {
        for (qsizetype i = 0; i < length; ++i, ++m_offset) {
            if (m_isInAddress || at(m_offset) != '\\'
                || !QByteArrayView(R"(!"#$%'()*+,-./:;<=>?@[\]^_`{|}~)").contains(at(m_offset + 1)))
                continue;
            if (m_paragraph[m_offset + 1].unicode() < 0x80)
                m_spans.append({Span::Kind::Escape, {m_offset, m_offset + 2}, {m_offset + 1, m_offset + 2}});
            ++m_offset;
        }
    }

    void readCode()
    {
        const qsizetype marker = backticksAt(m_offset);
        qsizetype end = m_offset + marker;
        while (at(end) != '\0' && backticksAt(end) != marker)
            end += std::max<qsizetype>(1, backticksAt(end));
        m_spans.append({Span::Kind::Code, {m_offset, end + marker}, {m_offset + marker, end}});
        m_offset = end + marker;
    }

    QStringView m_paragraph;
    QByteArray m_line;
    qsizetype m_offset = -leadWord.size(); ///< In the paragraph.
    QList<Span> m_spans;
    QList<qsizetype> m_open;
    bool m_isInAddress = false; ///< Between "<" and ">".
};

/// cmark's own extension for this changes a table that all threads share.
QList<Span> strikesIn(QStringView paragraph, const QList<Span> &others)
{
    static const Pattern struck(uR"((?<![~\\])~~(?![\s~])([\s\S]{1,2000}?)(?<![\s~])~~(?!~))"_s);
    QString prose = paragraph.toString();
    for (const Span &span : others) {
        if (span.kind == Span::Kind::Code)
            std::fill_n(prose.begin() + span.range.start, span.range.length(), u'x');
    }
    QList<Span> strikes;
    for (const QRegularExpressionMatch &match : struck.findAll(prose))
        strikes.append({Span::Kind::Strike, rangeOf(match), rangeOf(match, 1)});
    return strikes;
}

} // namespace

QList<Span> spansOf(QStringView paragraph)
{
    if (paragraph.size() > longestStyled || !holdsAnyOf(paragraph, u"*_`[<\\~"))
        return {};
    QList<Span> spans = SpanReader(paragraph).read();
    if (paragraph.contains(u"~~"))
        spans += strikesIn(paragraph, spans);
    std::ranges::stable_sort(spans, {}, [](const Span &span) { return span.range.start; });
    return spans;
}

QString withoutMarkers(QStringView paragraph)
{
    QString words = paragraph.toString();
    for (const Span &span : spansOf(paragraph)) {
        std::fill(words.begin() + span.range.start, words.begin() + span.content.start, QChar::Null);
        std::fill(words.begin() + span.content.end, words.begin() + span.range.end, QChar::Null);
    }
    return words.remove(QChar::Null);
}

} // namespace capsule
