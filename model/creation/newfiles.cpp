#include "model/creation/newfiles.h"

#include "model/base/tr.h"
#include "model/editing/taskchain.h"
#include "model/formats/formats.h"
#include "model/project/chainnames.h"
#include "model/verdict/gitfill.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString anchored(const QString &text, const Format &format, const QString &path)
{
    const Project project = projectOf(path);
    const Outline outline = parseOutline(text, {path, &format});
    return filledFromGit(outline, project, gatherFacts(project, outline, 1));
}

Result<> writeNewFile(const QString &path, const QString &text, const QString &source = {})
{
    const WriteResult<DiskFile> written = writeFile({.path = path,
                                                     .file = FileText(text),
                                                     .dismissed = projectOf(path).settings.dismissed,
                                                     .source = source,
                                                     .makesFolders = true});
    if (!written)
        return failure(written.error().message);
    return {};
}

} // namespace

QString newCapsuleText(const Format &format, const QString &path)
{
    QString text = QString::fromUtf8(readResource("templates/"_L1 + format.id + ".md"_L1));
    return anchored(text.replace("%project%"_L1, QFileInfo(workingFolderOf(path)).fileName().simplified()), format,
                    path);
}

Result<QString> newCapsulePath(const QString &folder, const QString &name)
{
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("There is no such folder."));
    if (isBlank(name))
        return failure(Tr::tr("Give the file a name."));
    QString path = QDir::cleanPath(QDir(QDir::fromNativeSeparators(folder)).absoluteFilePath(name));
    if (QFileInfo::exists(path))
        return failure(Tr::tr("%1 already exists.").arg(name));
    return path;
}

Result<> createCapsule(const Format &format, const QString &path)
{
    return writeNewFile(path, newCapsuleText(format, path));
}

Result<QString> startNextChainFile(const Outline &outline, const Project &project)
{
    QString path = nextChainPath(outline.reading.path);
    if (path.isEmpty())
        return failure(Tr::tr("The file's name has no number. Save it as TASK-handoff-1.md first."));
    const Outline next = parseOutline(nextChainText(outline), outline.reading);
    const QString text = applied(next.text, anchorIfReviewed(next, gatherFacts(project, outline, 1)));
    return writeNewFile(path, text, outline.text).transform([&] { return path; });
}

} // namespace capsule
