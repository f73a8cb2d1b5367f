#include "model/document/document.h"

#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/text/diff.h"

#include <QFileInfo>
#include <QLocale>

namespace capsule {
namespace {

constexpr qsizetype mostLinesShown = 400'000;

Result<DiskFile> ifShowable(const DiskFile &disk)
{
    const Lines lines(disk.file.text());
    const QString name = QFileInfo(disk.path).fileName();
    if (lines.count() > mostLinesShown)
        return failure(Tr::tr("%1 has more than %2 lines, which the window cannot show.")
                           .arg(name, QLocale().toString(mostLinesShown)));
    for (const Range line : lines) {
        if (line.length() > Document::largestOutlined)
            return failure(Tr::tr("Line %1 of %2 has more than a million characters, which the window cannot show.")
                               .arg(QString::number(lines.numberAt(line.start)), name));
    }
    return disk;
}

} // namespace

Result<DiskFile> readForEditing(const QString &path)
{
    return readExisting(path).and_then(ifShowable);
}

Document::Document(const DiskFile &disk, QObject *parent)
    : QObject(parent)
    , m_file(disk.file)
    , m_disk(disk)
    , m_watcher(this)
{
    connect(&m_lateWrites, &LateWrites::found, this, &Document::mergeLateWrite);
    connect(&m_watcher, &PathWatcher::touched, this, &Document::checkDisk);
    reloadProject();
}

bool Document::isModified() const
{
    return !m_disk.bytes || m_file != m_disk.file || (m_disk.bytes->isEmpty() && !text().isEmpty());
}

Reading Document::reading() const
{
    return m_project.readingOf(path());
}

KnownSecrets Document::secrets() const
{
    return KnownSecrets(m_project.settings.dismissed,
                        {text(), m_disk.file.text(), m_conflicting.value_or(DiskFile()).file.text()});
}

const Outline &Document::outline() const
{
    if (!m_outline)
        m_outline = parseOutline(isLarge() ? QString() : text(), reading());
    return *m_outline;
}

void Document::apply(const Edits &edits, Grouping grouping)
{
    change(m_file.edited(edits), grouping, edits.size() == 1 ? std::optional(edits.first().range.start) : std::nullopt);
}

void Document::setText(const QString &text)
{
    apply(editsBetween(m_file.text(), text));
}

void Document::convertToUtf8()
{
    change(m_file.asUtf8());
}

void Document::undo()
{
    if (const std::optional<FileText::Change> step = m_history.undo(m_file, reading())) {
        setFile(step->undone(m_file));
        emit stepped(step->removed().end);
    }
}

void Document::redo()
{
    if (!canRedo())
        return;
    const FileText::Change step = m_history.redo();
    setFile(step.redone(m_file));
    emit stepped(step.inserted().end);
}

void Document::change(const FileText &file, Grouping grouping, std::optional<qsizetype> from)
{
    if (file == m_file)
        return;
    m_history.record(m_file, file, grouping, from.value_or(text().size()));
    setFile(file);
}

void Document::changeFromOutside(const FileText &file)
{
    if (file == m_file)
        return;
    m_history.recordOutside(m_file, file);
    setFile(file);
}

void Document::setFile(const FileText &file)
{
    m_file = file;
    m_outline.reset();
    emit textChanged();
}

void Document::setDisk(const DiskFile &disk, bool isOwnWrite)
{
    const DiskFile old = std::exchange(m_disk, disk);
    const bool wasOwnWrite = std::exchange(m_isDiskOwnWrite, isOwnWrite);
    m_conflicting.reset();
    if (old.path == disk.path && !(wasOwnWrite && isOwnWrite) && !isBlank(old.file.text())
        && old.file.text() != disk.file.text())
        emit overwritten(old.file.text());
}

WriteResult<> Document::save()
{
    const WriteResult<FinishedWrite> write =
        passGate({.path = path(),
                  .file = m_file,
                  .expected = m_disk.bytes,
                  .dismissed = m_project.settings.dismissed,
                  .confinedTo = m_mayLeaveProject ? QString() : m_project.root,
                  // A new file may need its folder. One that vanished is for the operator to explain.
                  .makesFolders = m_disk.file.text().isEmpty()})
            .and_then(&ClearedWrite::commitKeepingOldFile);
    // Some file systems report no changes, so this may be the first sign of one.
    if (!write && write.error().cause == WriteError::Cause::ChangedOnDisk)
        checkDisk();
    if (!write)
        return std::unexpected(write.error());
    m_lateWrites.watch(write->oldFile, m_disk.file.text());
    adoptWritten(write->written);
    if (!m_lateWrites.check())
        return {};
    return std::unexpected(
        WriteError{WriteError::Cause::ChangedOnDisk,
                   Tr::tr("%1 has changed on disk since it was read.").arg(QFileInfo(path()).fileName()), path()});
}

WriteResult<> Document::saveAs(const QString &path)
{
    if (resolvedPath(path) == resolvedPath(m_disk.path))
        return save();
    const Result<DiskContent> present = readDisk(path);
    if (!present)
        return std::unexpected(WriteError{WriteError::Cause::Disk, present.error().message, path});
    const WriteResult<DiskFile> written =
        writeFile({.path = path,
                   .file = m_file,
                   .expected = *present,
                   .dismissed = projectOf(path).settings.dismissed,
                   .confinedTo = m_mayLeaveProject ? QString() : projectOf(path).root});
    if (!written)
        return std::unexpected(written.error());
    adoptWritten(*written);
    return {};
}

void Document::adoptWritten(const DiskFile &written)
{
    setDisk(written, true);
    change(written.file);
    m_history.seal();
    reloadProject();
    emit saved();
}

void Document::reloadProject()
{
    m_project = projectOf(path());
    m_outline.reset();
    m_watcher.watch({path(), m_project.settingsPath()});
    // A write between the last look and the start of the watch has no event.
    QTimer::singleShot(0, this, &Document::checkDisk);
    emit contextChanged();
}

void Document::checkDisk()
{
    if (projectOf(path()) != m_project)
        reloadProject();
    m_lateWrites.check();

    // Most looks find the bytes as they were, and those need no decoding.
    const DiskFile known = m_conflicting.value_or(m_disk);
    const Result<DiskContent> bytes = readDisk(path());
    const Result<DiskFile> theirs = bytes && *bytes == known.bytes ? known : readDiskFile(path()).and_then(ifShowable);
    const QString lastError = std::exchange(m_readError, theirs ? QString() : theirs.error().message);
    if (!theirs) {
        if (m_readError != lastError)
            emit changedOutside(OutsideChange::Unreadable, text());
        return;
    }
    if (theirs->bytes == known.bytes) {
        if (!lastError.isEmpty())
            emit changedOutside(m_conflicting ? OutsideChange::Conflicting : OutsideChange::Reloaded, text());
        return;
    }
    if (m_conflicting)
        emit overwritten(m_conflicting->file.text());

    // `command > file` leaves the file empty for as long as the command runs. A merge with that would
    // take the headings from around the unsaved edits.
    if (!theirs->bytes || (theirs->bytes->isEmpty() && text() != m_disk.file.text())) {
        m_disk.bytes = theirs->bytes;
        m_conflicting.reset();
        if (!isBlank(m_disk.file.text()))
            emit overwritten(m_disk.file.text());
        emit contextChanged();
        emit changedOutside(OutsideChange::Deleted, text());
    } else if (text() == m_disk.file.text()) {
        takeIn(*theirs, theirs->file.text());
    } else if (const Merge merge(m_disk.file.text(), text(), theirs->file.text(), reading());
               merge.conflicts().isEmpty()) {
        takeIn(*theirs, merge.text());
    } else {
        m_conflicting = *theirs;
        emit changedOutside(OutsideChange::Conflicting, text());
    }
}

void Document::takeIn(const DiskFile &theirs, const QString &text)
{
    const QString before = m_file.text();
    setDisk(theirs, false);
    changeFromOutside(theirs.file.edited(editsBetween(theirs.file.text(), text)));
    emit contextChanged();
    emit changedOutside(isModified() ? OutsideChange::Merged : OutsideChange::Reloaded, before);
}

// Their text is not on disk, so it joins the unsaved edits. Where both changed an item, both wordings stay.
void Document::mergeLateWrite(const QString &base, const QString &theirs)
{
    emit overwritten(theirs);
    const QString before = text();
    changeFromOutside(m_file.edited(editsBetween(before, Merge(base, before, theirs, reading()).text())));
    if (text() != before)
        emit changedOutside(OutsideChange::Merged, before);
}

Merge Document::pendingMerge() const
{
    return {m_disk.file.text(), text(), m_conflicting.value_or(m_disk).file.text(), reading()};
}

void Document::resolveConflict(const QList<Merge::Choice> &choices)
{
    if (m_conflicting)
        takeIn(DiskFile(*m_conflicting), pendingMerge().text(choices));
}

void Document::restoreDraft(const QString &text, const QString &base)
{
    setText(text);
    if (!m_disk.exists() || m_disk.file.text() == base)
        return;
    // As if the editor had stayed open while the file changed.
    m_disk = {path(), base.toUtf8(), FileText(base)};
    checkDisk();
}

} // namespace capsule
