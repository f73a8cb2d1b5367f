#include "widgets/diff/markedlabel.h"

#include "model/text/diff.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QtMath>

namespace capsule {

MarkedLabel::MarkedLabel(const MaskedText &maskedBefore, const MaskedText &maskedAfter, Shows shows, QWidget *parent)
    : QLabel(parent)
{
    const QString &before = *maskedBefore;
    const QString &after = *maskedAfter;
    QString shown;
    QList<QTextLayout::FormatRange> marks;
    const auto mark = [&](QStringView words, Tone tone) {
        QTextCharFormat format;
        format.setBackground(markOf(tone));
        format.setFontStrikeOut(tone == Tone::Error);
        format.setFontUnderline(tone != Tone::Error);
        marks.append({int(shown.size()), int(words.size()), format});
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
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout.setTextOption(option);
    m_layout.setText(shown.replace(u'\n', QChar::LineSeparator));
    m_layout.setFormats(marks);
    m_layout.setCacheEnabled(true);
}

int MarkedLabel::heightForWidth(int width) const
{
    if (m_layout.font() != font())
        m_layout.setFont(font());
    else if (width == m_width)
        return m_height;
    qreal height = 0;
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    m_layout.endLayout();
    m_width = width;
    m_height = qCeil(height);
    return m_height;
}

void MarkedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(colorOf(Tone::Plain));
    m_layout.draw(&painter, {0, (height() - heightForWidth(width())) / 2.0});
}

} // namespace capsule
