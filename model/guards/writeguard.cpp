#include "model/guards/writeguard.h"

#include "model/guards/feedback.h"
#include "model/guards/replacedtexts.h"
#include "model/outline/imports.h"
#include "model/project/filerole.h"
#include "model/project/project.h"
#include "model/secrets/knownsecrets.h"

#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString shownNameOf(const QString &path)
{
    return masked(QFileInfo(path).fileName())->left(200);
}

QString describePlaces(const QList<Secret> &secrets, const WrittenTexts &texts)
{
    const Lines lines(texts.after);
    QStringList places;
    for (const Secret &secret : secrets.mid(0, 10))
        places += texts.isWholeFile ? u"%1 on line %2"_s.arg(secret.kind).arg(lines.numberAt(secret.range.start))
                                    : secret.kind;
    if (secrets.size() > places.size())
        places += u"%1 more"_s.arg(secrets.size() - places.size());
    return places.join(", "_L1);
}

HookAnswer judgeText(const QString &path, const WrittenTexts &texts, const Fingerprints &dismissed)
{
    const Result<QList<Secret>> held = findSecrets(texts.after, dismissed);
    if (held && held->isEmpty())
        return {};
    const Result<QList<Secret>> added = held ? addedSecrets(texts.before, texts.after, dismissed) : held;
    if (!added)
        return {true, u"%1 was not written. %2"_s.arg(shownNameOf(path), added.error().message)};
    if (added->isEmpty())
        return {false, u"%1 already holds a secret: %2."_s.arg(shownNameOf(path), describePlaces(*held, texts))};
    QString reason =
        u"%1 was not written, because the change would put a secret into it: %2. Agents load this file, and it is "
        "usually committed. Write it again without the value: say that the credential exists and who holds it."_s.arg(
            shownNameOf(path), describePlaces(*added, texts));
    if (std::ranges::count(*added, Secret::Certainty::Likely, &Secret::certainty) > 0)
        reason += u" If a value is harmless, ask the operator to mark it “Not a secret” in Capsule Editor."_s;
    return {true, reason};
}

/// A file was not guarded before its import, so it may hold anything.
HookAnswer judgeNewImports(const QString &path, const WrittenTexts &texts, const Fingerprints &dismissed)
{
    for (const QString &imported : addedImports(path, texts.before, texts.after)) {
        const WrittenTexts whole{.after = textIfReadable(imported)};
        if (const QList<Secret> secrets = findSecrets(whole.after, dismissed).value_or(QList<Secret>());
            !secrets.isEmpty())
            return {true,
                    u"%1 was not written, because it would import %2, which holds a secret: %3. Take the value out of "
                    "that file first."_s.arg(shownNameOf(path), shownNameOf(imported), describePlaces(secrets, whole))};
    }
    return {};
}

} // namespace

HookAnswer guardWrites(const AgentEvent &event, bool givesFeedback)
{
    if (event.writes.isEmpty())
        return {};
    ProjectRoles roles(event.folder);
    QStringList notes;
    QList<std::pair<QString, WrittenTexts>> allowed;
    for (const ToolWrite &write : event.writes) {
        roles.lookAround(write.path);
        const FileRole role = roles.of(write.path);
        if (role == FileRole::Other)
            continue;
        const QString onDisk = textIfReadable(write.path);
        const WrittenTexts texts = textsOf(write, onDisk);
        const Fingerprints dismissed = projectOf(write.path).settings.dismissed;
        HookAnswer answer = role == FileRole::Canon ? judgeNewImports(write.path, texts, dismissed) : HookAnswer();
        if (!answer.blocks)
            answer = judgeText(write.path, texts, dismissed);
        if (answer.blocks)
            return answer;
        notes += answer.text;
        allowed.append({write.path, {onDisk, texts.after}});
    }
    for (const auto &[path, texts] : std::as_const(allowed)) {
        keepIfLost(path, texts.before, texts.after);
        if (givesFeedback)
            noteTextBeforeWrite(path);
    }
    notes.removeAll(QString());
    return {false, notes.join(u' ')};
}

} // namespace capsule
