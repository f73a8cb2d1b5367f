#include "model/outline/imports.h"

#include "model/outline/blocks.h"
#include "model/storage/userfolders.h"
#include "model/text/pattern.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {

QList<Range> importsIn(QStringView text)
{
    static const Pattern import(
        uR"(<!--(?s:.*?)(?:-->|\z)(*SKIP)(*FAIL)|(?<![\w`\\/.-])@[\w~./][\w~./@+-]*(?<![.]))"_s);
    QList<Range> ranges;
    const QString prose = withoutCode(text, u'`');
    for (const QRegularExpressionMatch &match : import.findAll(prose))
        ranges += rangeOf(match);
    return ranges;
}

QStringList importedPaths(const QString &path, QStringView text)
{
    QStringList paths;
    for (const Range import : importsIn(text)) {
        const QString name = import.of(text).sliced(1).toString();
        paths += name.startsWith("~/"_L1) ? homeFolder() + name.sliced(1)
                                          : QDir::cleanPath(QFileInfo(path).dir().filePath(name));
    }
    return paths;
}

} // namespace capsule
