#include "model/migration/opentargets.h"

#include "model/base/tr.h"
#include "model/canon/managedblocks.h"
#include "model/canon/scopes.h"
#include "model/migration/reach.h"
#include "model/migration/targets.h"
#include "model/outline/imports.h"
#include "model/text/words.h"

#include <algorithm>

namespace capsule {

OpenTargets::OpenTargets(const Canon &canon, PlannedTexts bridges, const KnownSecrets &secrets)
    : m_canon(canon)
    , m_secrets(secrets)
    , m_bridges(std::move(bridges))
{
}

Result<TargetFile *> OpenTargets::open(const QString &path, const Move &move)
{
    const QString resolved = resolvedPath(path);
    if (resolved == m_canon.capsule)
        return failure(Tr::tr("A rule cannot move into the file that it comes from."));
    const auto known =
        std::ranges::find(m_files, resolved, [](const TargetFile &file) { return file.start().resolved; });
    if (known != m_files.end())
        return &*known;
    const bool isPickedOutside = path == move.target && !path.startsWith(m_canon.root + u'/');
    if (!isPickedOutside && !isInside(path, m_canon.root))
        return failure(Tr::tr("%1 is outside the project. Pick it as the target to write there.").arg(resolved));
    const Result<DiskFile> disk = readDiskFile(path).and_then(ifOutlinable);
    if (!disk)
        return std::unexpected(disk.error());
    return asLoaded(path, startOf(*disk, move)).and_then([&](const CanonFile &start) {
        return checkNotGenerated(start).transform(
            [&] { return &m_files.emplace_back(*disk, start, isPickedOutside ? QString() : m_canon.root); });
    });
}

FileText OpenTargets::startOf(const DiskFile &disk, const Move &move) const
{
    if (disk.exists() || m_bridges.contains(resolvedPath(disk.path)))
        return m_bridges.value(resolvedPath(disk.path), disk.file);
    QString text = frontMatterFor(move.scopes);
    for (const QString &path : filesToKeepLoaded(m_canon, disk.path))
        text += importOf(disk.path, path) + u'\n';
    return FileText(text);
}

/// The file with the readers that it will have.
Result<CanonFile> OpenTargets::asLoaded(const QString &path, const FileText &text)
{
    PlannedTexts planned = m_bridges;
    planned.insert(resolvedPath(path), text);
    QList<FoundFile> after = findInstructionFiles(m_canon, planned);
    const CanonFile *source = sourceInCanon(m_canon);
    if (const FoundFile *found = fileAmong(after, path); source && (!found || found->readers.isEmpty())) {
        planned.insert(source->resolved, withImport(source->file, source->path, path));
        after = findInstructionFiles(m_canon, planned);
        m_unloaded += path;
    }
    if (const Result<> kept = checkNothingTurnsOff(m_canon, after, path); !kept)
        return std::unexpected(kept.error());

    const FoundFile *found = fileAmong(after, path);
    const CanonFile *known = m_canon.fileAt(path);
    CanonFile file{found ? *found : FoundFile{.path = path, .resolved = resolvedPath(path), .file = text},
                   known && known->file == text ? known->outline : parseCanon(text)};
    file.path = known ? known->path : path;
    return file;
}

Result<> OpenTargets::checkNotGenerated(const CanonFile &file) const
{
    const std::optional<Range> notice = generatedNotice(file.outline);
    if (!notice)
        return {};
    QString cause = Tr::tr("%1 is generated, so a rule written there would be lost. Line %2 says: %3")
                        .arg(m_canon.nameOf(file.path), QString::number(file.outline.lines.numberAt(notice->start)),
                             excerpt(notice->of(*m_secrets.mask(file.outline.text)), 100));
    if (const QString input = generatorInputOf(file.outline, file.path, m_canon); !input.isEmpty())
        cause += u' ' + Tr::tr("Pick its source, %1, as the target.").arg(m_canon.nameOf(input));
    return failure(cause);
}

const TargetFile *OpenTargets::openedAt(const QString &path) const
{
    const auto found = std::ranges::find(m_files, path, [](const TargetFile &file) { return file.start().path; });
    return found == m_files.end() ? nullptr : &*found;
}

QString OpenTargets::textOf(const QString &path) const
{
    const TargetFile *file = openedAt(path);
    return file ? file->after().text() : QString();
}

DiskFile OpenTargets::asRead(const QString &path) const
{
    const CanonFile *loaded = m_canon.fileAt(path);
    if (loaded && !m_bridges.contains(loaded->resolved))
        return {path, loaded->file.toBytes().value_or(QByteArray()), loaded->file};
    const TargetFile *file = openedAt(path);
    return file ? file->before() : readDiskFile(path).value_or(DiskFile{path});
}

QList<FileChange> OpenTargets::changes(bool withBridges) const
{
    QList<FileChange> changes;
    PlannedTexts bridges = withBridges ? m_bridges : PlannedTexts();
    for (const TargetFile &file : m_files) {
        if (file.hasChanges()) {
            changes.append({file.before(), file.after(), file.confinedTo()});
            bridges.remove(file.start().resolved);
        }
    }
    QStringList paths = bridges.keys();
    paths.sort();
    for (const QString &path : std::as_const(paths)) {
        const DiskFile disk = readDiskFile(path).value_or(DiskFile{path});
        if (!disk.exists() || disk.file != bridges[path])
            changes.append({disk, bridges[path], m_canon.root});
    }
    return changes;
}

QStringList OpenTargets::toImport() const
{
    QStringList paths;
    for (const TargetFile &file : m_files) {
        if (m_unloaded.contains(file.before().path))
            paths += file.before().path;
    }
    return paths;
}

} // namespace capsule
