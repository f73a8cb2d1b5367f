#include "model/lint/printing.h"

using namespace Qt::StringLiterals;

namespace capsule {

QString printable(QStringView text)
{
    QString safe;
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        const bool reordersText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if ((character.category() == QChar::Other_Control && character != u'\t') || reordersText)
            safe += u"\\u%1"_s.arg(int(code), 4, 16, QChar(u'0'));
        else
            safe += character;
    }
    return safe;
}

QStringList reportLines(const QString &name, const Outline &outline, const Report &report)
{
    QStringList lines{u"%1: %2: %3"_s.arg(name, idOf(report.verdict.state), report.verdict.summary)};
    for (const Finding &finding : report.findings) {
        lines += u"%1:%2:%3: %4: %5 [%6]"_s.arg(name, QString::number(outline.lines.numberAt(finding.range.start)),
                                                QString::number(outline.lines.columnAt(finding.range.start)),
                                                idOf(finding.severity), finding.message, idOf(finding.rule));
    }
    return lines;
}

} // namespace capsule
