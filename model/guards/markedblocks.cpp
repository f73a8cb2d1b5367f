#include "model/guards/markedblocks.h"

#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

const Pattern &markedBlock()
{
    static const Pattern block(uR"(^ *# >>> capsule guards >>>\n((?:.*\n)*?) *# <<< capsule guards <<<\n?)"_s);
    return block;
}

} // namespace

QString withMarkedBlock(QString text, qsizetype at, const QString &indent, const QStringList &lines)
{
    QString block = at > 0 && text[at - 1] != u'\n' ? u"\n"_s : QString();
    for (const QString &line :
         QStringList{u"# >>> capsule guards >>>"_s} + lines + QStringList{u"# <<< capsule guards <<<"_s})
        block += indent + line + u'\n';
    return text.insert(at, block);
}

QString withoutMarkedBlocks(const QString &text)
{
    return markedBlock().replacedIn(text, {});
}

QStringList linesInMarkedBlocks(const QString &text)
{
    QStringList lines;
    for (const QRegularExpressionMatch &match : markedBlock().findAll(text))
        lines += match.captured(1).split(u'\n', Qt::SkipEmptyParts);
    return lines;
}

std::optional<GuardChange> changeOfText(const DiskFile &disk, const QString &text)
{
    const QString &before = disk.file.text();
    if (text == before)
        return std::nullopt;
    return GuardChange{.path = disk.path,
                       .before = before,
                       .after = text,
                       .expected = disk.bytes,
                       .file = disk.file.edited(editsBetween(before, text))};
}

} // namespace capsule
