#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/editing/itemedits.h"
#include "model/history/comparison.h"
#include "model/project/discovery.h"
#include "model/project/series.h"
#include "model/secrets/redaction.h"

#include <QFileInfo>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

/// A deleted file has a history too, so the file need not exist.
Result<QString> historyPath(const QCommandLineParser &arguments)
{
    return findCapsule(arguments.positionalArguments().value(0, u"."_s));
}

std::unexpected<Error> neverExisted(const QString &path)
{
    return failure(Tr::tr("There is no such file as %1, on disk or in the history.").arg(displayPath(path)));
}

Result<Exit> runHistory(const QCommandLineParser &arguments)
{
    const bool isLimited = arguments.isSet(u"limit"_s);
    const int limit = arguments.value(u"limit"_s).toInt();
    if (isLimited && limit < 1)
        return failure(Tr::tr("--limit takes a whole number above 0, not “%1”.").arg(arguments.value(u"limit"_s)));
    const Result<QString> path = historyPath(arguments);
    if (!path)
        return std::unexpected(path.error());

    const Project project = projectOf(*path);
    const VersionStore store(project, *path);
    QJsonArray versions;
    int count = 0;
    const auto list = [&](const Version &version) {
        const git::Commit &commit = version.commit;
        const QString subject = masked(commit.subject, project.settings.dismissed);
        static const QStringList kinds{u"added"_s, u"modified"_s, u"renamed"_s, u"deleted"_s};
        if (arguments.isSet(jsonOption())) {
            versions +=
                QJsonObject{{"commit", commit.id.isEmpty() ? QJsonValue() : commit.id},
                            {"path", version.path},
                            {"date", commit.date.toOffsetFromUtc(commit.date.offsetFromUtc()).toString(Qt::ISODate)},
                            {"subject", subject},
                            {"author", *masked(commit.author, project.settings.dismissed)},
                            {"kind", kinds.at(int(version.kind))}};
        } else {
            print(u"%1  %2  %3"_s.arg(git::shortId(commit.id), commit.date.date().toString(Qt::ISODate), subject)
                      .trimmed());
        }
        return ++count != limit;
    };
    // In a series, the file itself is the newest version.
    const QFileInfo info(*path);
    const bool goesOn = !store.isSeries() || !info.exists()
        || list(
            {.commit = {.subject = info.fileName(), .date = timeOfSeriesFile(*path)}, .path = store.relativePath()});
    const Result<> walked = goesOn ? store.walk(list) : Result<>();
    if (!walked && count == 0)
        return std::unexpected(walked.error());
    if (count == 0 && !info.exists())
        return neverExisted(*path);
    if (const QString missing = walked ? store.limitation() : walked.error().message; !missing.isEmpty())
        printError(missing);
    if (arguments.isSet(jsonOption()))
        printJson({{"versions", versions}});
    return Exit::Done;
}

/// The newest version, or the one before it if the newest is `present`.
Result<QString> lastDifferentText(const VersionStore &store, const QString &present)
{
    const auto linesOf = [](QStringView text) { return text.chopped(text.endsWith(u'\n') ? 1 : 0); };
    Result<QString> text = QString();
    const Result<> walked = store.walk([&](const Version &version) {
        text = store.textOf(version);
        if (store.isSeries() || !text || linesOf(*text) != linesOf(present))
            return false;
        text = store.textOf({.blob = version.previousBlob});
        // A plain rename has nothing to show.
        return version.blob == version.previousBlob;
    });
    return walked.and_then([&] { return text; });
}

Result<QString> textBefore(const VersionStore &store, const QString &revision)
{
    return store.repository()
        .and_then([&](const git::Repository &repository) { return repository.commitByRevision(revision); })
        .and_then([&](const git::Commit &commit) {
            return commit.parents.isEmpty() ? Result<QString>() : store.textAt(commit.parents.first());
        });
}

void printChanges(const Comparison &comparison, bool asJson)
{
    static const QStringList signs{u"-"_s, u"+"_s, u"~"_s, u">"_s};
    const auto textOf = [](const Outline &outline, std::optional<ItemRef> ref) {
        return ref ? QJsonValue(looseItem(outline, *ref).text) : QJsonValue();
    };
    QJsonArray changes;
    QString lastSection;
    for (const ItemChange &change : comparison.changes) {
        const QJsonValue before = textOf(comparison.shownBefore, change.before);
        const QJsonValue after = textOf(comparison.shownAfter, change.after);
        const QString section = change.after ? comparison.shownAfter->nameOf(change.after->section)
                                             : comparison.shownBefore->nameOf(change.before->section);
        QJsonObject json;
        if (asJson)
            json = {{"concept", idOf(change.meaning)},
                    {"section", section},
                    {"kind", idOf(change.kind)},
                    {"before", before},
                    {"after", after}};
        QString note;
        if (change.kind == ItemChange::Kind::Removed && change.meaning == Concept::Deltas) {
            const QString canon = comparison.landed.value(*change.before);
            json.insert("landedIn", canon.isEmpty() ? QJsonValue() : canon);
            note = canon.isEmpty() ? Tr::tr("lost: not in the canon") : Tr::tr("landed in %1").arg(canon);
        } else if (change.isNewFirstAction) {
            note = Tr::tr("now the first action");
        } else if (change.kind == ItemChange::Kind::Moved) {
            note = Tr::tr("from %1").arg(comparison.shownBefore->nameOf(change.before->section));
        } else if (change.kind == ItemChange::Kind::Edited) {
            note = Tr::tr("was: %1").arg(before.toString().simplified());
        }
        if (asJson) {
            changes += json;
            continue;
        }
        if (std::exchange(lastSection, section) != section)
            print(section);
        print(u"  %1 %2"_s.arg(signs.at(int(change.kind)), (change.after ? after : before).toString().simplified()));
        if (!note.isEmpty())
            print("      "_L1 + note);
    }
    if (asJson)
        printJson({{"changes", changes}});
    else if (comparison.changes.isEmpty())
        print(Tr::tr("No item changed."));
}

Result<Exit> runDiff(const QCommandLineParser &arguments)
{
    const Result<QString> path = historyPath(arguments);
    const Result<DiskFile> disk = path.and_then(readDiskFile).and_then(ifOutlinable);
    if (!disk)
        return std::unexpected(disk.error());
    const Project project = projectOf(*path);
    const VersionStore store(project, *path);
    const bool hasTo = arguments.isSet(u"to"_s);
    const Result<QString> after = hasTo ? store.textAt(arguments.value(u"to"_s)) : disk->file.text();
    if (!after)
        return std::unexpected(after.error());
    Result<QString> before;
    if (arguments.isSet(u"from"_s))
        before = store.textAt(arguments.value(u"from"_s));
    else if (hasTo)
        before = textBefore(store, arguments.value(u"to"_s));
    else
        before = lastDifferentText(store, *after);
    if (!before)
        return std::unexpected(before.error());
    if (!disk->exists() && before->isEmpty() && after->isEmpty())
        return neverExisted(*path);
    printChanges(
        compareItems(*before, *after, project.readingOf(*path), project.settings.dismissed, loadCanon(project, *path)),
        arguments.isSet(jsonOption()));
    return Exit::Done;
}

} // namespace

Command historyCommand()
{
    return {u"history"_s,
            Tr::tr("List the committed versions, newest first."),
            {u"capsule history --limit 5"_s, u"capsule history docs/HANDOFF.md --json"_s},
            {{u"limit"_s, Tr::tr("List at most N versions."), u"N"_s}, jsonOption()},
            runHistory};
}

Command diffCommand()
{
    return {
        u"diff"_s,
        Tr::tr("Print the changes by item."),
        {u"capsule diff --from HEAD~3"_s, u"capsule diff --from v1.0 --to main --json"_s},
        {{u"from"_s, Tr::tr("The older side. Default: HEAD or the version before; with --to, its parent."), u"REV"_s},
         {u"to"_s, Tr::tr("The newer side. Default: the file on disk."), u"REV"_s},
         jsonOption()},
        runDiff};
}

} // namespace capsule::cli
