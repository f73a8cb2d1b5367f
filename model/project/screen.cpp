#include "model/project/screen.h"

#include "model/project/layouts.h"
#include "model/text/words.h"

namespace capsule {
namespace {

qsizetype rowsOf(QStringView line, const Format &format, ScreenSize screen)
{
    if (!format.fitsOneScreen || line.size() * 2 <= screen.columns)
        return 1;
    qsizetype columns = 0;
    for (const QChar character : line.first(trimmed(line, {0, line.size()}).end))
        columns += isUnspacedScript(character) || character.script() == QChar::Script_Hangul ? 2 : 1;
    return std::max<qsizetype>(1, (columns + screen.columns - 1) / screen.columns);
}

} // namespace

Fill fillOf(const Outline &outline, ScreenSize screen)
{
    const Format &format = *outline.format;
    Fill fill{.maxLines = format.fitsOneScreen ? screen.lines : format.maxLines, .maxBytes = format.maxBytes};
    if (const int layoutsOwn = layoutOf(outline.reading.path).maxLines; layoutsOwn > 0 && format.isFreeform())
        fill.maxLines = layoutsOwn;
    // Blank lines at either end cost the reader nothing.
    const Range filled = trimmed(outline.text, {0, outline.text.size()});
    for (const Range line : outline.lines) {
        if (line.end <= filled.start || line.start >= filled.end)
            continue;
        fill.lines += rowsOf(outline.textOf(line), format, screen);
        fill.bytes += fill.maxBytes > 0 ? outline.textOf(line).toUtf8().size() + 1 : 0;
        if (!fill.overflow && (fill.lines > fill.maxLines || fill.bytes > fill.maxBytes))
            fill.overflow = line.start;
    }
    return fill;
}

qsizetype heightOf(const Outline &outline, Range range, ScreenSize screen)
{
    qsizetype height = 0;
    for (const Range line : Lines(outline.textOf(range)))
        height += rowsOf(line.of(outline.textOf(range)), *outline.format, screen);
    return height;
}

} // namespace capsule
