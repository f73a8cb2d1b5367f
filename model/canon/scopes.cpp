#include "model/canon/scopes.h"

#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {

Scope scopeOf(QStringView text, const InstructionFiles &kind)
{
    static const Pattern entry(uR"(^(\w+):(.*(?:\n\h*-\h.*)*))"_s);
    static const Pattern glob(uR"re((?|"([^"\n]+)"|'([^'\n]+)'|(?!-\h)((?:[^\s,\[\]{]|\{[^}\n]*\})+)))re"_s);
    if (kind.scopeKey.isEmpty())
        return {};
    QStringList paths;
    for (const QRegularExpressionMatch &match : entry.findAll(text.first(endOfFrontMatter(text)))) {
        if (match.capturedView(1) == kind.alwaysKey && match.capturedView(2).trimmed() == u"true")
            return {};
        if (match.capturedView(1) != kind.scopeKey)
            continue;
        for (const QRegularExpressionMatch &path : glob.findAll(match.capturedView(2)))
            paths += path.captured(1);
    }
    return {paths.isEmpty() && kind.alwaysKey.isEmpty(), paths};
}

QString frontMatterFor(const QStringList &paths)
{
    if (paths.isEmpty())
        return {};
    return "---\npaths:\n  - \""_L1 + QStringList(paths).replaceInStrings(u"\""_s, QString()).join("\"\n  - \""_L1)
        + "\"\n---\n"_L1;
}

qsizetype endOfFrontMatter(QStringView text)
{
    static const Pattern frontMatter(uR"(\A---\h*\n(?s:.*?)^---\h*$\n?)"_s);
    return frontMatter.find(text).capturedLength();
}

} // namespace capsule
