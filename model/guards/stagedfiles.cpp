#include "model/guards/stagedfiles.h"

#include "model/agents/agentprofile.h"
#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/git/gitoutput.h"
#include "model/outline/imports.h"

#include <QDir>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

Result<FileText> textThroughGit(const QString &workTree, const QStringList &arguments)
{
    return gitOutput(workTree, arguments).and_then([](const QByteArray &bytes) -> Result<FileText> {
        if (bytes.size() > maxFileSize)
            return failure(Tr::tr("It is too large: the limit is 8 MiB."));
        return FileText::fromBytes(bytes);
    });
}

bool hasCleanFilter(const QString &workTree, const QString &name)
{
    // "PATH", "filter" and the value, each ended by a zero byte.
    const QByteArray answer =
        gitOutput(workTree, {u"check-attr"_s, u"-z"_s, u"filter"_s, u"--"_s, name}).value_or(QByteArray());
    const QString driver = QString::fromUtf8(answer.split('\0').value(2));
    return std::ranges::any_of(std::array{".clean"_L1, ".process"_L1}, [&](QLatin1StringView key) {
        return gitOutput(workTree, {u"config"_s, u"--get"_s, "filter."_L1 + driver + key}).has_value();
    });
}

enum class Blob { Staged, Committed };

/// A filter may store a text as binary, as git-crypt does. The text is then what the filter gives back or, where it
/// cannot, the file that it was made from.
Result<FileText> blobThroughGit(const QString &path, const QString &blob, Blob kind)
{
    const QString workTree = git::workTreeOf(path);
    const QString name = QDir(workTree).relativeFilePath(isInside(path, workTree) ? resolvedPath(path) : path);
    Result<FileText> text = textThroughGit(workTree, {u"cat-file"_s, u"blob"_s, blob});
    if (!text && hasCleanFilter(workTree, name)) {
        text = textThroughGit(workTree, {u"cat-file"_s, u"--filters"_s, "--path="_L1 + name, blob});
        if (!text && kind == Blob::Staged)
            return readExisting(path).transform([](const DiskFile &disk) { return disk.file; });
    }
    return text.transform_error([&](const Error &error) { return cannotOpen(path, error.message).error(); });
}

/// A file that is committed already becomes canon with its import, and is then checked as a new one.
QList<StagedFile> newlyImportedBy(const StagedFile &file)
{
    const QString staged = blobThroughGit(file.path, file.blob, Blob::Staged).value_or(FileText()).text();
    if (importsIn(staged).isEmpty())
        return {};
    const Result<FileText> committed =
        file.committedBlob.isEmpty() ? FileText() : blobThroughGit(file.path, file.committedBlob, Blob::Committed);
    QList<StagedFile> files;
    for (const QString &path : addedImports(file.path, committed.value_or(FileText()).text(), staged)) {
        if (!isInside(path, git::workTreeOf(file.path)))
            continue;
        if (const std::optional<StagedFile> imported = stagedFileAt(path).value_or(std::nullopt))
            files.append({path, FileRole::Canon, imported->blob});
    }
    return files;
}

} // namespace

bool isAttachment(const QString &path)
{
    return roleOf(path) == FileRole::Canon && !isProseFile(path);
}

ProjectRoles rolesInRepository(const QString &folder)
{
    ProjectRoles roles(folder);
    const QString workTree = git::workTreeOf(resolvedPath(folder));
    const Result<QByteArray> listed = gitOutput(workTree, {u"ls-files"_s, u"-z"_s, u"--"_s, u"*.md"_s, u"*.mdc"_s});
    for (const QString &name : QString::fromUtf8(listed.value_or(QByteArray())).split(QChar::Null)) {
        if (isInstructionFile(name))
            roles.noteCanonFile(QDir(workTree).filePath(name));
    }
    return roles;
}

Result<QList<StagedFile>> stagedFilesIn(const QString &folder)
{
    const QString workTree = git::workTreeOf(resolvedPath(folder));
    if (workTree.isEmpty())
        return failure(Tr::tr("This folder is not in a git repository."));
    const Result<QByteArray> output =
        gitOutput(workTree, u"diff --cached --raw -z --no-abbrev --find-renames --diff-filter=AMRT"_s.split(u' '));
    if (!output)
        return std::unexpected(output.error());

    const ProjectRoles roles = rolesInRepository(folder);
    const QStringList fields = QString::fromUtf8(*output).split(QChar::Null);
    QList<StagedFile> files;
    for (qsizetype i = 0; i + 1 < fields.size(); ++i) {
        // ":OLD-MODE NEW-MODE OLD-BLOB NEW-BLOB STATUS", then the path, or both paths of a rename.
        const QStringList entry = fields[i].split(u' ');
        i += entry.value(4).startsWith(u'R') ? 2 : 1;
        const QString path = QDir(workTree).filePath(fields.value(i));
        const FileRole role = entry.value(1).startsWith("100"_L1) ? roles.of(path) : FileRole::Other;
        if (role != FileRole::Other && !isAttachment(path))
            files.append({path, role, entry.value(3), entry.value(4) == u'A' ? QString() : entry.value(2)});
    }
    QList<StagedFile> imported;
    for (const StagedFile &file : std::as_const(files)) {
        if (file.role == FileRole::Canon)
            imported += newlyImportedBy(file);
    }
    return imported + files;
}

Result<std::optional<StagedFile>> stagedFileAt(const QString &path)
{
    const Project project = projectOf(path);
    if (git::workTreeOf(project.root).isEmpty())
        return failure(Tr::tr("The file is not in a git repository."));
    // Git holds a link's target as its content, so it is asked for the file behind the link.
    const QString name = project.pathInGit(path);
    return gitOutput(project.root, {u"--literal-pathspecs"_s, u"ls-files"_s, u"--stage"_s, u"-z"_s, u"--"_s, name})
        .and_then([&](const QByteArray &output) -> Result<std::optional<StagedFile>> {
            // "MODE BLOB STAGE", a tab, and the path. A file in conflict has other stages than 0.
            const QStringList entry = QString::fromUtf8(output).section(u'\t', 0, 0).split(u' ');
            if (entry.value(2) == u'0')
                return StagedFile{.path = path, .blob = entry[1]};
            if (!QFileInfo::exists(path))
                return failure(Tr::tr("There is no such file as %1, on disk or in the index.").arg(path));
            return std::nullopt;
        });
}

Result<OpenedCapsule> openStagedFile(const StagedFile &file, const Format *format)
{
    return blobThroughGit(file.path, file.blob, Blob::Staged)
        .and_then([&](const FileText &staged) { return ifOutlinable({.path = file.path, .file = staged}); })
        .transform([&](const DiskFile &staged) {
            return outlined(staged, file.role == FileRole::Capsule ? format : &freeform());
        });
}

QList<Finding> takeOldSecrets(const StagedFile &file, const OpenedCapsule &opened, QList<Finding> &findings)
{
    if (file.role == FileRole::Capsule || file.committedBlob.isEmpty())
        return {};
    const FileText committed = blobThroughGit(file.path, file.committedBlob, Blob::Committed).value_or(FileText());
    const Result<QList<Secret>> added =
        addedSecrets(committed.text(), opened.outline.text, opened.project.settings.dismissed);
    if (!added)
        return {};
    QSet<qsizetype> addedAt;
    for (const Secret &secret : *added)
        addedAt += secret.range.start;
    const auto isOld = [&](const Finding &finding) { return finding.secret && !addedAt.contains(finding.range.start); };
    QList<Finding> old;
    std::ranges::copy_if(std::as_const(findings), std::back_inserter(old), isOld);
    findings.removeIf(isOld);
    return old;
}

} // namespace capsule
