#include "model/project/chainnames.h"

#include "model/text/edit.h"

#include <QDir>
#include <QMultiMap>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Where the N of TASK-handoff-N.md is.
std::optional<Range> chainDigitsOf(QStringView name)
{
    if (!name.endsWith(".md"_L1, Qt::CaseInsensitive))
        return std::nullopt;
    Range digits{name.size() - 3, name.size() - 3};
    while (digits.start > 0 && name[digits.start - 1] >= u'0' && name[digits.start - 1] <= u'9')
        --digits.start;
    const bool isNumbered = !digits.isEmpty() && digits.length() <= 9
        && name.first(digits.start).endsWith("handoff-"_L1, Qt::CaseInsensitive);
    return isNumbered ? std::optional(digits) : std::nullopt;
}

} // namespace

std::optional<int> chainNumberOf(const QString &path)
{
    return chainDigitsOf(path).transform([&](Range digits) { return digits.of(path).toInt(); });
}

QStringList earlierChainFiles(const QString &path)
{
    const QFileInfo info(path);
    const QString name = info.fileName();
    const std::optional<Range> own = chainDigitsOf(name);
    if (!own)
        return {};
    QMultiMap<int, QString> byNumber;
    for (const QString &sibling : info.dir().entryList(QDir::Files)) {
        const std::optional<Range> digits = chainDigitsOf(sibling);
        if (digits && sibling.first(digits->start) == name.first(own->start)
            && chainNumberOf(sibling) < chainNumberOf(name))
            byNumber.insert(-*chainNumberOf(sibling), info.dir().filePath(sibling));
    }
    return byNumber.values();
}

QString nextChainPath(const QString &path)
{
    const std::optional<Range> digits = chainDigitsOf(path);
    if (!digits)
        return {};
    return applied(path,
                   {{*digits, QString::number(digits->of(path).toInt() + 1).rightJustified(digits->length(), u'0')}});
}

} // namespace capsule
