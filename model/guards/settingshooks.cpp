#include "model/guards/settingshooks.h"

#include "model/base/tr.h"
#include "model/storage/memos.h"
#include "model/text/jsontext.h"
#include "model/text/lines.h"
#include "model/text/pattern.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

const QStringList &guardedEvents()
{
    static const QStringList events = [] {
        QStringList names;
        for (const AgentProfile &agent : agentProfiles())
            names << agent.hooks.startEvent << agent.hooks.beforeWriteEvent << agent.hooks.afterToolEvent
                  << agent.hooks.stopEvent;
        names.removeDuplicates();
        return names;
    }();
    return events;
}

/// The nodes from the root down to a handler: "hooks", the event, a group, its "hooks", the handler.
using Trail = QList<const JsonNode *>;

std::optional<Trail> findOwnHandler(QStringView text, const JsonNode &root, const QString &event)
{
    static const Pattern own(
        uR"(\A(?:command -v .* \|\| exit 0; )?(?:capsule|'.*/capsule(?:\.exe)?') hook(?: --agent \w+| --ask-at-stop| --feedback)*\z)"_s);
    const JsonNode *hooks = root.member(u"hooks");
    const JsonNode *groups = hooks ? hooks->member(event) : nullptr;
    for (qsizetype g = 0; groups && g < groups->children.size(); ++g) {
        const JsonNode *handlers = groups->children[g].member(u"hooks");
        for (qsizetype h = 0; handlers && h < handlers->children.size(); ++h) {
            const JsonNode *command = handlers->children[h].member(u"command");
            if (command && own.isIn(command->parsed(text).toString()))
                return Trail{&root, hooks, groups, &groups->children[g], handlers, &handlers->children[h]};
        }
    }
    return std::nullopt;
}

QString matcherOf(QStringView text, const Trail &trail)
{
    const JsonNode *matcher = trail[3]->member(u"matcher");
    return matcher ? matcher->parsed(text).toString() : QString();
}

/// A group that also holds the operator's own handlers keeps its matcher.
Edits handlerUpdate(QStringView text, const Trail &trail, const HookCommand &wanted)
{
    Edits edits{{trail.last()->member(u"command")->value, quotedJson(wanted.command)}};
    if (!matchesTools(matcherOf(text, trail), wanted.matcher) && trail[4]->children.size() == 1)
        edits.append({trail[3]->member(u"matcher")->value, quotedJson(wanted.matcher)});
    return edits;
}

QString nestedJson(QString child, const QString &opener, QChar closer)
{
    return opener + "\n\t"_L1 + child.replace(u'\n', "\n\t"_L1) + u'\n' + closer;
}

Edit handlerAddition(QStringView text, const JsonNode &root, const QString &event, const HookCommand &hook)
{
    const QString handler =
        nestedJson("\"type\": \"command\",\n\"command\": "_L1 + quotedJson(hook.command), u"{"_s, u'}');
    const QString matcher = hook.matcher.isEmpty() ? QString() : u"\"matcher\": %1,\n"_s.arg(quotedJson(hook.matcher));
    const QString group = nestedJson(matcher + nestedJson(handler, uR"("hooks": [)"_s, u']'), u"{"_s, u'}');
    const JsonNode *hooks = root.member(u"hooks");
    if (const JsonNode *groups = hooks ? hooks->member(event) : nullptr)
        return appendedChild(text, *groups, group);
    const QString member = nestedJson(group, quotedJson(event) + ": ["_L1, u']');
    return hooks ? appendedChild(text, *hooks, member)
                 : appendedChild(text, root, nestedJson(member, uR"("hooks": {)"_s, u'}'));
}

/// What was there and empty before the guards came, by key. A removal could not tell it from what they added.
QJsonObject emptyPartsOf(const DiskFile &disk)
{
    const QString &text = disk.file.text();
    const JsonNode root = locateJson(text);
    if (root.children.isEmpty())
        return disk.exists() ? QJsonObject{{u"file"_s, text}} : QJsonObject();
    QJsonObject parts;
    if (const JsonNode *hooks = root.member(u"hooks")) {
        for (const JsonNode &node : QList{*hooks} + hooks->children) {
            if (node.children.isEmpty() && (node.key == "hooks"_L1 || guardedEvents().contains(node.key)))
                parts.insert(node.key, node.value.of(text).toString());
        }
    }
    return parts;
}

/// Takes the handler out, with whatever held nothing else. Nothing if that is the whole file.
std::optional<QString> withoutHandler(const QString &text, const Trail &trail, const QJsonObject &emptyParts)
{
    for (qsizetype depth = trail.size() - 2; depth >= 0; --depth) {
        const JsonNode &parent = *trail[depth];
        const bool isGroup = depth == 3;
        if (parent.children.size() > 1 && !isGroup)
            return applied(text, {withoutChild(parent, trail[depth + 1] - parent.children.constData())});
        if (depth < 3 && emptyParts.contains(parent.key))
            return applied(text, {{parent.value, emptyParts[parent.key].toString()}});
    }
    return emptyParts.contains("file"_L1) ? std::optional(emptyParts["file"_L1].toString()) : std::nullopt;
}

Result<DiskFile> readSettings(const QString &path)
{
    Result<DiskFile> disk = readDiskFile(path);
    if (!disk || isBlank(disk->file.text()))
        return disk;
    const QString name = QDir::toNativeSeparators(path);
    const QByteArray utf8 = disk->file.text().toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        return failure(
            Tr::tr("%1 is not valid JSON (line %2: %3). Mend it first; nothing was changed.")
                .arg(name, QString::number(utf8.left(error.offset).trimmed().count('\n') + 1), error.errorString()));
    }
    const QJsonValue hooks = document["hooks"_L1];
    const auto isListOrAbsent = [&](const QString &event) {
        return hooks[event].isArray() || hooks[event].isUndefined();
    };
    if (!document.isObject() || !(hooks.isObject() || hooks.isUndefined())
        || !std::ranges::all_of(guardedEvents(), isListOrAbsent))
        return failure(
            Tr::tr("%1 does not have the shape of an agent's settings. Mend it first; nothing was changed.").arg(name));
    return disk;
}

} // namespace

HookCommands hookCommandsFor(const AgentProfile &agent, const QString &program, const GuardOptions &options)
{
    const AgentHooks &hooks = agent.hooks;
    // These settings are committed, and Copilot CLI denies every write if a hook's program is missing.
    const QString plain = u"command -v %1 >/dev/null 2>&1 || exit 0; %1 hook"_s.arg(program)
        + (&agent == &agentProfiles().first() ? QString() : " --agent "_L1 + agent.id);
    const QString command = plain + (options.givesFeedback ? " --feedback"_L1 : ""_L1);
    HookCommands commands{{hooks.startEvent, {command}}, {hooks.beforeWriteEvent, {command, hooks.writeTools}}};
    if (options.givesFeedback)
        commands.insert(hooks.afterToolEvent, {command, hooks.writeTools + u'|' + hooks.shellTools});
    if (options.asksAtStop)
        commands.insert(hooks.stopEvent, {plain + " --ask-at-stop"_L1});
    return commands;
}

bool matchesTools(const QString &matcher, const QString &tools)
{
    const QRegularExpression expression(matcher == u'*' ? QString() : matcher);
    return std::ranges::all_of(tools.split(u'|', Qt::SkipEmptyParts), [&](const QString &tool) {
        return expression.isValid() && expression.match(tool).hasMatch();
    });
}

bool areMeantFor(const HookCommands &commands, const AgentProfile &agent)
{
    return std::ranges::any_of(commands, [&](const HookCommand &hook) {
        return &agent == &agentProfiles().first() || hook.command.contains(" --agent "_L1 + agent.id);
    });
}

HookCommands hookCommandsIn(const QString &path)
{
    const QString text = readSettings(path).value_or(DiskFile()).file.text();
    const JsonNode root = locateJson(text);
    HookCommands commands;
    for (const QString &event : guardedEvents()) {
        if (const std::optional<Trail> trail = findOwnHandler(text, root, event))
            commands.insert(event,
                            {trail->last()->member(u"command")->parsed(text).toString(), matcherOf(text, *trail)});
    }
    return commands;
}

Result<std::optional<GuardChange>> planSettingsHooks(const QString &path, const HookCommands &wanted)
{
    const Result<DiskFile> disk = readSettings(path);
    // A broken file is an error only if it holds a guard, or is to get one.
    static const QRegularExpression guard(uR"(capsule(?:\.exe)?['"\\]* hook)"_s);
    if (!disk && (!wanted.isEmpty() || textIfReadable(path).contains(guard)))
        return std::unexpected(disk.error());
    const HookCommands present = hookCommandsIn(path);
    const auto serves = [](const HookCommand &is, const HookCommand &should) {
        return is.command == should.command && matchesTools(is.matcher, should.matcher);
    };
    if (present.keys() == wanted.keys() && std::ranges::equal(present, wanted, serves))
        return std::nullopt;

    GuardChange change{.path = path, .before = disk->file.text(), .expected = disk->bytes};
    const QJsonObject emptyParts =
        present.isEmpty() ? emptyPartsOf(*disk) : QJsonDocument::fromJson(memoOn(path).toUtf8()).object();
    change.memo =
        wanted.isEmpty() || emptyParts.isEmpty() ? QString() : QString::fromUtf8(QJsonDocument(emptyParts).toJson());

    // Edit by edit, so that every other line keeps its bytes.
    FileText file = isBlank(change.before) ? disk->file.edited({{{0, change.before.size()}, u"{}\n"_s}}) : disk->file;
    for (const QString &event : guardedEvents()) {
        const QString &text = file.text();
        const JsonNode root = locateJson(text);
        const std::optional<Trail> trail = findOwnHandler(text, root, event);
        if (wanted.contains(event)) {
            file = file.edited(trail ? handlerUpdate(text, *trail, wanted[event])
                                     : Edits{handlerAddition(text, root, event, wanted[event])});
        }
    }
    for (const QString &event : guardedEvents()) {
        while (!wanted.contains(event)) {
            const QString text = file.text();
            const JsonNode root = locateJson(text);
            const std::optional<Trail> trail = findOwnHandler(text, root, event);
            if (!trail)
                break;
            const std::optional<QString> rest = withoutHandler(text, *trail, emptyParts);
            if (!rest)
                return change;
            file = file.edited({editBetween(text, *rest)});
        }
    }
    change.after = file.text();
    change.file = file;
    return change;
}

} // namespace capsule
