#include "model/outline/imports.h"

#include "model/outline/blocks.h"
#include "model/storage/userfolders.h"
#include "model/text/pattern.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isIndentedAsCode(QStringView line)
{
    return line.startsWith(u"    ") || line.startsWith(u'\t');
}

/// An indented line is code, unless it goes on with a paragraph or belongs to a list.
bool isInIndentedCode(QStringView text, qsizetype offset)
{
    constexpr int mostLinesBack = 200;
    Range line = lineAround(text, offset);
    if (!isIndentedAsCode(line.of(text)))
        return false;
    bool followsBlank = false;
    for (int back = 0; line.start > 0 && back < mostLinesBack; ++back) {
        line = lineAround(text, line.start - 1);
        const QStringView above = line.of(text);
        if (isBlank(above))
            followsBlank = true;
        else if (!isIndentedAsCode(above))
            return listMarkerLength(above) == 0 && !above.startsWith(u' ') && (followsBlank || above.startsWith(u'#'));
    }
    return line.start == 0;
}

} // namespace

QList<Range> importsIn(QStringView text)
{
    // Emphasis and a link's bracket start a new run of text, as white space does. "@//host/…" is left out, since on
    // Windows even a look at it opens a connection.
    static const Pattern import(uR"(<!--(?s:.*?)(?:-->|\z)(*SKIP)(*FAIL)|)"
                                uR"((?<![^\s*\[>])@(?!//)(?-i:[A-Za-z0-9_~./-])(?:[\w~./@+-]|\\\x20)*(?<![.]))"_s);
    if (!text.contains(u'@'))
        return {};
    QList<Range> ranges;
    const QString prose = withoutCode(text, u'`');
    for (const QRegularExpressionMatch &match : import.findAll(prose)) {
        if (!isInIndentedCode(text, match.capturedStart()))
            ranges += rangeOf(match);
    }
    return ranges;
}

QString importedPath(const QString &path, QStringView import)
{
    const QString name = import.sliced(1).toString().remove(u'\\');
    return name.startsWith("~/"_L1) ? homeFolder() + name.sliced(1)
                                    : QDir::cleanPath(QFileInfo(path).dir().filePath(name));
}

QStringList importedPaths(const QString &path, QStringView text)
{
    QStringList paths;
    for (const Range import : importsIn(text))
        paths += importedPath(path, import.of(text));
    return paths;
}

QStringList addedImports(const QString &path, QStringView before, QStringView after)
{
    QStringList paths = importedPaths(path, after);
    for (const QString &known : importedPaths(path, before))
        paths.removeAll(known);
    return paths;
}

QString importOf(const QString &path, const QString &imported)
{
    const QString name = QFileInfo(path).dir().relativeFilePath(imported).replace(u' ', R"(\ )"_L1);
    return (name.front().unicode() < 0x80 ? "@"_L1 : "@./"_L1) + name;
}

} // namespace capsule
