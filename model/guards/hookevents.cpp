#include "model/guards/hookevents.h"

#include "model/base/tr.h"
#include "model/brief/brief.h"
#include "model/lint/report.h"
#include "model/project/discovery.h"
#include "model/project/filerole.h"
#include "model/secrets/redaction.h"
#include "model/storage/memos.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// A text before and after a tool's write.
struct ToolWrite {
    QString before;
    QString after;
    bool isWholeFile = true;
};

/// Nothing if the edit does not fit the text.
std::optional<QString> withToolEdit(QString text, const QJsonValue &edit)
{
    const QString old = cleanedInput(edit["old_string"_L1].toString());
    const QString replacement = cleanedInput(edit["new_string"_L1].toString());
    if (old.isEmpty())
        return isBlank(text) ? std::optional(replacement) : std::nullopt;
    const qsizetype at = text.indexOf(old);
    if (at < 0)
        return std::nullopt;
    if (!edit["replace_all"_L1].toBool())
        return text.replace(at, old.size(), replacement);
    if (text.count(old) * (replacement.size() - old.size()) > maxFileSize - text.size())
        return std::nullopt;
    return text.replace(old, replacement);
}

ToolWrite writeOf(const QString &tool, const QJsonValue &input, const QString &path)
{
    const QString before = readDiskFile(path).value_or(DiskFile()).file.text();
    if (tool == "Write"_L1)
        return {before, cleanedInput(input["content"_L1].toString())};
    const QJsonArray edits = tool == "Edit"_L1 ? QJsonArray{input} : input["edits"_L1].toArray();
    std::optional<QString> after = before;
    // The tool matches more loosely than this, so an edit that does not fit may still be made.
    ToolWrite pieces{.isWholeFile = false};
    for (const QJsonValue edit : edits) {
        after = after.and_then([&](const QString &text) { return withToolEdit(text, edit); });
        pieces.before += cleanedInput(edit["old_string"_L1].toString()) + "\n\n---\n\n"_L1;
        pieces.after += cleanedInput(edit["new_string"_L1].toString()) + "\n\n---\n\n"_L1;
    }
    return after ? ToolWrite{before, *after} : pieces;
}

QString describePlaces(const QList<Secret> &secrets, const ToolWrite &write)
{
    const Lines lines(write.after);
    QStringList places;
    for (const Secret &secret : secrets.mid(0, 10))
        places += write.isWholeFile ? u"%1 on line %2"_s.arg(secret.kind).arg(lines.numberAt(secret.range.start))
                                    : secret.kind;
    if (secrets.size() > places.size())
        places += u"%1 more"_s.arg(secrets.size() - places.size());
    return places.join(", "_L1);
}

HookAnswer answerToolUse(const QJsonObject &event, const QString &folder)
{
    const QString tool = event["tool_name"_L1].toString();
    const QJsonValue input = event["tool_input"_L1];
    const QString given = input["file_path"_L1].toString();
    if (given.isEmpty() || (tool != "Write"_L1 && tool != "Edit"_L1 && tool != "MultiEdit"_L1))
        return {};
    const QString path = QDir(folder).absoluteFilePath(QDir::fromNativeSeparators(given));
    if (ProjectRoles(folder).of(path) == FileRole::Other)
        return {};

    const ToolWrite write = writeOf(tool, input, path);
    const Fingerprints dismissed = projectOf(path).settings.dismissed;
    const Result<QList<Secret>> held = findSecrets(write.after, dismissed);
    if (held && held->isEmpty())
        return {};
    const Result<QList<Secret>> added = held ? addedSecrets(write.before, write.after, dismissed) : held;
    const auto name = [&] { return masked(QFileInfo(path).fileName())->left(200); };
    if (!added)
        return {.blocks = true, .message = u"%1 was not written. %2"_s.arg(name(), added.error().message)};
    if (added->isEmpty())
        return {.message = u"%1 already holds a secret: %2."_s.arg(name(), describePlaces(*held, write))};
    QString message =
        u"%1 was not written, because the change would put a secret into it: %2. Agents load this file, and it is "
        "usually committed. Write it again without the value: say that the credential exists and who holds it."_s.arg(
            name(), describePlaces(*added, write));
    if (std::ranges::count(*added, Secret::Certainty::Likely, &Secret::certainty) > 0)
        message += u" If a value is harmless, ask the operator to mark it “Not a secret” in Capsule Editor."_s;
    return {.blocks = true, .message = message};
}

bool isLoadedAnyway(const QString &path, const QString &folder)
{
    const Canon canon = loadCanon(projectOf(path), folder + "/*"_L1);
    const CanonFile *file = canon.fileAt(path);
    return file && file->loadedAtStartBy(file->file.text().size()).contains("claude"_L1);
}

HookAnswer answerSessionStart(const QString &path, const QString &folder)
{
    const Result<DiskFile> disk = readExisting(path).and_then(ifOutlinable);
    if (!disk)
        return {.context = "This project has a capsule, but it could not be loaded. "_L1
                    + masked(disk.error().message)->left(1000)};
    return {.context = briefOf(path, disk->file.text(),
                               isLoadedAnyway(path, folder) ? BriefKind::VerdictOnly : BriefKind::Start)};
}

HookAnswer answerStop(const QString &path)
{
    const Result<OpenedCapsule> capsule = openCapsule(path);
    if (!capsule)
        return {};
    const RepoFacts facts = gatherFacts(capsule->project, capsule->outline, 1);
    // With no anchor the count runs from the file's last commit, which an uncommitted update does not move.
    const bool isUpdated =
        facts.anchorState == RepoFacts::AnchorState::None && facts.fileState != git::FileState::Clean;
    if (!facts.commitsBehind || facts.commitsBehind->isEmpty() || isUpdated)
        return {};
    // Where it cannot be remembered that the agent was asked, it would be asked after every answer.
    const QString newestWork = facts.commitsBehind->first().commit.id;
    if (memoOn(path) == newestWork || !keepMemo(path, newestWork))
        return {};
    return {
        .blocks = true,
        .message =
            u"Work has moved past %1 (commits that it does not cover: %2). Before you stop, update it: overwrite what "
            "is no longer true, add new decisions and dead ends, and anchor it to commit %3."_s.arg(
                *masked(capsule->project.relativePath(path)), QString::number(facts.commitsBehind->size()),
                git::shortId(facts.head.id))};
}

} // namespace

HookAnswer answerHook(const QByteArray &event, bool asksAtStop)
{
    const Tr::InEnglish english;
    const QJsonObject json = QJsonDocument::fromJson(event).object();
    const QString name = json["hook_event_name"_L1].toString();
    const QString folder = QDir(json["cwd"_L1].toString()).absolutePath();
    if (name == "PreToolUse"_L1)
        return answerToolUse(json, folder);

    const bool mayAsk = name == "Stop"_L1 && asksAtStop && !json["stop_hook_active"_L1].toBool(true);
    if ((name != "SessionStart"_L1 && !mayAsk) || !QFileInfo(folder).isDir())
        return {};
    return findCapsule(folder)
        .transform([&](const QString &path) { return mayAsk ? answerStop(path) : answerSessionStart(path, folder); })
        .value_or(HookAnswer());
}

} // namespace capsule
