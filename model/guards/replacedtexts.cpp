#include "model/guards/replacedtexts.h"

#include "model/git/repository.h"
#include "model/project/project.h"
#include "model/storage/keptcopies.h"

#include <QSet>

#include <algorithm>

namespace capsule {

QString committedTextOf(const QString &path)
{
    const Project project = projectOf(path);
    if (git::workTreeOf(project.root).isEmpty())
        return {};
    const auto readHead = [&](const git::Repository &repository) -> Result<QString> {
        const std::optional<QString> blob =
            repository.entryAt(repository.head().id, project.relativePath(resolvedPath(path)));
        return blob ? repository.text(*blob) : QString();
    };
    return git::Repository::open(project.root).and_then(readHead).value_or(QString());
}

void keepIfLost(const QString &path, const QString &before, const QString &after)
{
    const QStringList lines = after.split(u'\n');
    const QSet<QString> staying(lines.begin(), lines.end());
    const auto stays = [&](const QString &line) { return isBlank(line) || staying.contains(line); };
    if (!std::ranges::all_of(before.split(u'\n'), stays) && before != committedTextOf(path))
        std::ignore = keepOverwritten(path, before, projectOf(path).settings.dismissed);
}

} // namespace capsule
