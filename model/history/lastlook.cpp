#include "model/history/lastlook.h"

#include "model/base/tr.h"
#include "model/project/series.h"
#include "model/secrets/redaction.h"
#include "model/storage/keptcopies.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype mostLooks = 500;
constexpr qsizetype mostBytesOfLooks = qsizetype(32) * 1024 * 1024;
constexpr qsizetype mostEarlierFilesTried = 50;

QString fileOfLook(const QString &path)
{
    return dataFolderFor("seen"_L1, resolvedPath(path)) + ".txt"_L1;
}

QString asKept(const Project &project, const QString &text)
{
    return redacted(text, KnownSecrets(project.settings.dismissed)).value_or(text);
}

} // namespace

std::optional<LastLook> lastLookAt(const Project &project, const QString &path, const QString &presentText)
{
    for (const QString &file : QStringList{path} + earlierInSeries(path).mid(0, mostEarlierFilesTried)) {
        const std::optional<KeptCopy> copy = readKeptCopy(fileOfLook(file));
        if (!copy)
            continue;
        LastLook look{{.source = Version::Source::LastSeen,
                       .commit = {.subject = Tr::tr("What you last saw"), .date = copy->time},
                       .text = copy->text}};
        if (copy->text != presentText)
            look.changes = countChanges(copy->text, asKept(project, presentText), project.readingOf(path));
        return look;
    }
    return std::nullopt;
}

Result<> noteLookAt(const Project &project, const QString &path, const QString &text)
{
    const QString file = fileOfLook(path);
    if (const std::optional<KeptCopy> known = readKeptCopy(file); known && known->text == asKept(project, text))
        return {};
    const Result<> kept = keepCopy({.file = file, .path = path, .text = text, .time = QDateTime::currentDateTime()},
                                   project.settings.dismissed);
    dropOldestCopies(QFileInfo(file).path(), mostLooks, mostBytesOfLooks, file);
    return kept;
}

} // namespace capsule
