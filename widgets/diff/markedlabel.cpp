#include "widgets/diff/markedlabel.h"

#include "model/text/diff.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPainter>

namespace capsule {

MarkedLabel::MarkedLabel(const MaskedText &maskedBefore, const MaskedText &maskedAfter, Shows shows, QWidget *parent)
    : QLabel(parent)
{
    const QString &before = *maskedBefore;
    const QString &after = *maskedAfter;
    QString shown;
    QList<Range> struck;
    const auto mark = [&](QStringView words, Tone tone) {
        QTextCharFormat format;
        format.setBackground(markOf(tone));
        format.setFontStrikeOut(tone == Tone::Error);
        format.setFontUnderline(tone != Tone::Error);
        if (tone == Tone::Error)
            struck += Range{0, words.size()}.shifted(shown.size());
        m_marks.append({int(shown.size()), int(words.size()), format});
        shown += words;
    };
    qsizetype copied = 0;
    for (const Hunk &hunk : diffWords(before, after)) {
        shown += Range{copied, hunk.after.start}.of(after);
        if (!hunk.before.isEmpty() && shows == Shows::BothTexts) {
            if (hunk.after.isEmpty() && hunk.before.start > 0 && before[hunk.before.start - 1].isSpace())
                shown += u' ';
            mark(hunk.before.of(before), Tone::Error);
            if (!hunk.after.isEmpty() || hunk.after.start == 0)
                shown += u' ';
        }
        mark(hunk.after.of(after), shows == Shows::BothTexts ? Tone::Success : Tone::Accent);
        copied = hunk.after.end;
    }
    shown += QStringView(after).sliced(copied);

    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(shown);
    // The old words may hold half of a pair of markers, so they count as plain letters.
    for (const Range words : std::as_const(struck))
        std::fill_n(shown.begin() + words.start, words.length(), u'x');
    m_markup = markupOf(shown);
}

void MarkedLabel::setVerbatim()
{
    m_markup = {};
    m_rendered.reset();
}

const RenderedText &MarkedLabel::rendered() const
{
    if (!m_rendered)
        m_rendered.emplace(text(), font(), inlineFormatsOf(m_markup, font(), Markers::Hidden) + m_marks);
    return *m_rendered;
}

int MarkedLabel::heightForWidth(int width) const
{
    return rendered().heightForWidth(width);
}

void MarkedLabel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        m_rendered.reset();
    QLabel::changeEvent(event);
}

void MarkedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    rendered().paint(painter, rect().translated(0, (height() - heightForWidth(width())) / 2));
}

} // namespace capsule
