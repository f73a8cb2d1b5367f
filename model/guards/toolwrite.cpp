#include "model/guards/toolwrite.h"

#include "model/storage/files.h"
#include "model/text/lines.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Nothing if the edit does not fit the text.
std::optional<QString> withReplacement(QString text, const ToolWrite::Replacement &edit)
{
    if (edit.old.isEmpty())
        return isBlank(text) ? std::optional(edit.fresh) : std::nullopt;
    const qsizetype at = text.indexOf(edit.old);
    if (at < 0)
        return std::nullopt;
    if (!edit.isEverywhere)
        return text.replace(at, edit.old.size(), edit.fresh);
    if (text.count(edit.old) * (edit.fresh.size() - edit.old.size()) > maxFileSize - text.size())
        return std::nullopt;
    return text.replace(edit.old, edit.fresh);
}

void addPatchLine(ToolWrite &write, const QString &line)
{
    const QString words = line.mid(1) + u'\n';
    if (write.content) {
        *write.content += line.startsWith(u'+') ? words : QString();
        return;
    }
    if (line.startsWith("@@"_L1) || write.edits.isEmpty())
        write.edits.emplaceBack();
    if (line.startsWith("@@"_L1))
        return;
    if (!line.startsWith(u'+'))
        write.edits.last().old += words;
    if (!line.startsWith(u'-'))
        write.edits.last().fresh += words;
}

} // namespace

QList<ToolWrite> writesOfPatch(const QString &patch)
{
    QList<ToolWrite> writes;
    for (const QString &line : patch.trimmed().split(u'\n')) {
        const QString marker = line.trimmed().section(u':', 0, 0);
        const QString path = line.section(u':', 1).trimmed();
        if (marker == "*** Update File"_L1)
            writes.append({.path = path});
        else if (marker == "*** Add File"_L1 || marker == "*** Delete File"_L1)
            writes.append({.path = path, .content = QString()});
        else if (marker == "*** Move to"_L1 && !writes.isEmpty())
            writes.last().movedFrom = std::exchange(writes.last().path, path);
        else if (!line.startsWith("*** "_L1) && !writes.isEmpty())
            addPatchLine(writes.last(), line);
    }
    return writes;
}

WrittenTexts textsOf(const ToolWrite &write, const QString &onDisk)
{
    if (write.content)
        return {onDisk, *write.content};
    const QString source = write.movedFrom.isEmpty() ? onDisk : textIfReadable(write.movedFrom);
    std::optional<QString> after = source;
    WrittenTexts pieces{.after = write.movedFrom.isEmpty() ? QString() : source, .isWholeFile = false};
    for (const ToolWrite::Replacement &edit : write.edits) {
        after = after.and_then([&](const QString &text) { return withReplacement(text, edit); });
        pieces.before += edit.old + "\n\n---\n\n"_L1;
        pieces.after += edit.fresh + "\n\n---\n\n"_L1;
    }
    return after ? WrittenTexts{onDisk, *after} : pieces;
}

} // namespace capsule
