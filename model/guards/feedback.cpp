#include "model/guards/feedback.h"

#include "model/formats/formats.h"
#include "model/guards/replacedtexts.h"
#include "model/history/dropped.h"
#include "model/history/lastlook.h"
#include "model/lint/linter.h"
#include "model/project/companions.h"
#include "model/project/discovery.h"
#include "model/project/filerole.h"
#include "model/secrets/redaction.h"
#include "model/storage/keptcopies.h"
#include "model/storage/memos.h"
#include "model/text/words.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimeZone>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype mostRemarks = 6;
constexpr qsizetype mostFilesRead = 10;
constexpr qsizetype mostNotedTexts = 200;
constexpr qsizetype mostBytesOfNotedTexts = qsizetype(16) * 1024 * 1024;

/// By path: the time of the last change in milliseconds, then the size.
using Stamps = QJsonObject;

QStringList watchedFilesOf(const QString &start)
{
    QStringList files;
    for (const QString &folder : foldersUpToRoot(start)) {
        const Project project = projectIn(folder);
        QStringList state = capsulesIn(folder) + layoutFilesIn(folder);
        for (const QString &name : project.settings.formats.keys() + QStringList{project.settings.capsule})
            state += QDir(project.root).filePath(name);
        for (const QString &path : std::as_const(state))
            files << path << companionsOf(path);
        for (const QString &name : QDir(folder).entryList({u"*.md"_s}, QDir::Files, QDir::Unsorted)) {
            if (roleOf(name) == FileRole::Canon)
                files += folder + u'/' + name;
        }
    }
    return files;
}

Stamps stampsOfFiles(const QStringList &paths)
{
    Stamps stamps;
    for (const QString &path : paths) {
        if (const QFileInfo file(path); file.isFile())
            stamps.insert(path, u"%1 %2"_s.arg(file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch()).arg(file.size()));
    }
    return stamps;
}

bool keepStamps(const QString &folder, const Stamps &stamps)
{
    return keepMemo(folder, QString::fromUtf8(QJsonDocument(stamps).toJson())).has_value();
}

QString fileOfNotedText(const QString &path)
{
    return dataFolderFor("before-write"_L1, resolvedPath(path)) + ".txt"_L1;
}

/// The file as the hook last knew it, or else as it is committed.
KeptCopy textBefore(const QString &path, const QJsonValue &oldStamp)
{
    const std::optional<KeptCopy> noted = readKeptCopy(fileOfNotedText(path));
    if (noted && noted->time.toMSecsSinceEpoch() >= oldStamp.toString().section(u' ', 0, 0).toLongLong())
        return *noted;
    return {.text = committedTextOf(path)};
}

QStringList remarksOnFindings(const Project &project, const Outline &before, const Outline &after)
{
    const auto isWorthTelling = [&](const Finding &finding) {
        const bool isLeftOut = finding.rule == Rule::Placeholder && isElision(after.textOf(finding.range));
        return finding.rule != Rule::Secret && (isLeftOut || finding.severity == Severity::Error);
    };
    QList<Finding> known = lint(before, project, nullptr);
    QStringList remarks;
    for (const Finding &finding : lint(after, project, nullptr)) {
        const auto old = std::ranges::find(known, finding.message, &Finding::message);
        if (old != known.end())
            known.removeAt(old - known.begin());
        else if (isWorthTelling(finding))
            remarks += u"Line %1: %2. %3"_s.arg(QString::number(after.lines.numberAt(finding.range.start)),
                                                finding.title, finding.message);
    }
    return remarks;
}

QStringList remarksOnDropped(const Project &project, const QString &path, const QString &before, const QString &after)
{
    const QList<Version> versions{{.source = Version::Source::Disk, .text = after},
                                  {.source = Version::Source::Overwritten, .text = before}};
    QStringList remarks;
    for (const DroppedItem &item : droppedItems(VersionStore(project, path), versions, project, project.readingOf(path),
                                                CanonRules(loadCanon(project, path).inForce()))) {
        if (item.meaning == Concept::DeadEnds || item.meaning == Concept::Decisions)
            remarks += u"It dropped a %1: “%2”. Put it back unless it no longer holds."_s.arg(
                item.meaning == Concept::DeadEnds ? "dead end"_L1 : "decision"_L1, excerpt(*item.text, 160));
    }
    return remarks;
}

QStringList remarksOn(const Project &project, const DiskFile &disk, const KeptCopy &before)
{
    const QString &after = disk.file.text();
    const Fingerprints &dismissed = project.settings.dismissed;
    QStringList remarks;
    // A kept text has no secrets, but says how many it had.
    const QList<Secret> secrets = addedSecrets(before.text, after, dismissed).value_or(QList<Secret>());
    if (secrets.size() > before.leftOut.size()) {
        for (const Secret &secret : secrets)
            remarks += u"Line %1 holds a secret (%2). Take the value out, and say who holds it."_s.arg(
                QString::number(Lines(after).numberAt(secret.range.start)), secret.kind);
    }
    if (!isCheckedAsCapsule(disk.path))
        return remarks;
    const Reading reading = project.readingOf(disk.path);
    return remarks + remarksOnFindings(project, parseOutline(before.text, reading), parseOutline(after, reading))
        + remarksOnDropped(project, disk.path, before.text, redacted(after, KnownSecrets(dismissed)).value_or(after));
}

/// The operator saved it in the window, or git put it there.
bool isNotTheAgents(const Project &project, const DiskFile &disk, const AgentEvent &event)
{
    if (!event.writes.isEmpty())
        return false;
    const std::optional<LastLook> look = lastLookAt(project, disk.path, disk.file.text());
    return (look && look->seen.text == disk.file.text())
        || (!event.shellCommand.contains("commit"_L1) && disk.file.text() == committedTextOf(disk.path));
}

QString feedbackOnFile(const QString &path, const QJsonValue &oldStamp, const AgentEvent &event)
{
    const Result<DiskFile> disk = readDiskFile(path).and_then(ifOutlinable);
    if (!disk)
        return {};
    const Project project = projectOf(path);
    const KeptCopy before = textBefore(path, oldStamp);
    if (event.writes.isEmpty())
        keepIfLost(path, before.text, disk->file.text());
    noteTextBeforeWrite(path);
    if (!disk->exists() || isNotTheAgents(project, *disk, event))
        return {};
    const QStringList remarks = remarksOn(project, *disk, before);
    if (remarks.isEmpty())
        return {};
    QStringList lines =
        QStringList{u"About the change to %1:"_s.arg(project.relativePath(path))} + remarks.mid(0, mostRemarks);
    if (remarks.size() > mostRemarks)
        lines += u"And %1 more."_s.arg(remarks.size() - mostRemarks);
    return KnownSecrets(project.settings.dismissed, {disk->file.text()}).mask(lines.join("\n- "_L1));
}

} // namespace

void noteTextBeforeWrite(const QString &path)
{
    const QString file = fileOfNotedText(path);
    const Result<DiskFile> disk = readExisting(path);
    if (!disk) {
        QFile::remove(file);
        return;
    }
    // If this fails, the next change is compared with HEAD.
    std::ignore =
        keepCopy({.file = file, .path = path, .text = disk->file.text(), .time = QFileInfo(path).lastModified()},
                 projectOf(path).settings.dismissed);
    dropOldestCopies(QFileInfo(file).path(), mostNotedTexts, mostBytesOfNotedTexts, file);
}

void startFeedback(const QString &folder, const QString &capsule)
{
    if (keepStamps(folder, stampsOfFiles(watchedFilesOf(folder))) && !capsule.isEmpty())
        noteTextBeforeWrite(capsule);
}

QString feedbackOn(const AgentEvent &event)
{
    const Stamps old = QJsonDocument::fromJson(memoOn(event.folder).toUtf8()).object();
    QStringList written;
    for (const ToolWrite &write : event.writes) {
        if (isForAgents(write.path))
            written += QDir::cleanPath(write.path);
    }
    const QStringList watched = written + watchedFilesOf(event.folder) + old.keys();
    const Stamps now = stampsOfFiles(watched);
    // Where it cannot be remembered that the agent was told, it would be told after every command.
    if (now == old || !keepStamps(event.folder, now))
        return {};

    QStringList changed = watched;
    changed.removeDuplicates();
    changed.removeIf([&](const QString &path) { return now[path] == old[path]; });
    QStringList paragraphs;
    for (const QString &path : changed.mid(0, mostFilesRead))
        paragraphs += feedbackOnFile(path, old[path], event);
    paragraphs.removeAll(QString());
    return paragraphs.mid(0, 3).join("\n\n"_L1);
}

} // namespace capsule
