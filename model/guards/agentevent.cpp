#include "model/guards/agentevent.h"

#include "model/text/filetext.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The first of several names that the agents have for one member.
QJsonValue memberOf(const QJsonValue &object, std::initializer_list<QLatin1StringView> names)
{
    for (const QLatin1StringView name : names) {
        if (!object[name].isUndefined())
            return object[name];
    }
    return QJsonValue::Undefined;
}

/// Copilot CLI runs Claude Code's hooks, so the command cannot say which of the two is calling.
const AgentProfile *agentOfShape(const QJsonValue &json)
{
    const QString name = json["hook_event_name"_L1].toString();
    if (name.startsWith("Before"_L1) || name.startsWith("After"_L1))
        return agentById(u"gemini");
    const bool lacksTranscript = json["timestamp"_L1].isString() && json["transcript_path"_L1].isUndefined();
    const bool isCopilot = lacksTranscript || json["tool_input"_L1]["path"_L1].isString()
        || (json["timestamp"_L1].isString() && json["stop_reason"_L1].isString());
    return agentById(isCopilot ? u"copilot" : u"claude");
}

QList<ToolWrite> writesOfTool(const QJsonValue &input)
{
    const QString patch =
        (input.isString() ? input : memberOf(input, {"command"_L1, "input"_L1, "patch"_L1})).toString();
    if (patch.contains("*** Begin Patch"_L1))
        return writesOfPatch(cleanedInput(patch));
    ToolWrite write{.path = memberOf(input, {"file_path"_L1, "path"_L1}).toString()};
    if (const QJsonValue content = memberOf(input, {"content"_L1, "file_text"_L1}); content.isString())
        write.content = cleanedInput(content.toString());
    for (const QJsonValue edit : input["edits"_L1].toArray(QJsonArray{input})) {
        if (const QJsonValue fresh = memberOf(edit, {"new_string"_L1, "new_str"_L1}); fresh.isString())
            write.edits.append({cleanedInput(memberOf(edit, {"old_string"_L1, "old_str"_L1}).toString()),
                                cleanedInput(fresh.toString()),
                                memberOf(edit, {"replace_all"_L1, "allow_multiple"_L1}).toBool()});
    }
    if (write.path.isEmpty() || (!write.content && write.edits.isEmpty()))
        return {};
    return {write};
}

QString compactJson(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

/// The members both at the top and nested, since the agents differ in where they look.
QString flatAndNested(QJsonObject members, const AgentEvent &event)
{
    QJsonObject nested = members;
    nested.insert("hookEventName"_L1, event.name);
    if (event.agent->hooks.answers != AgentHooks::Answers::Json)
        members = {};
    members.insert("hookSpecificOutput"_L1, nested);
    return compactJson(members);
}

} // namespace

AgentEvent decodeEvent(const QByteArray &input, const AgentProfile *agent)
{
    using enum AgentEvent::Kind;
    const QJsonValue json = QJsonDocument::fromJson(input).object();
    AgentEvent event{.agent = agent ? agent : agentOfShape(json),
                     .name = json["hook_event_name"_L1].toString(),
                     .folder = QDir(json["cwd"_L1].toString()).absolutePath(),
                     .hasAskedToStop = json["stop_hook_active"_L1].toBool(true)};
    const AgentHooks &hooks = event.agent->hooks;
    const QHash<QString, AgentEvent::Kind> kinds{{hooks.startEvent, Start},
                                                 {hooks.beforeWriteEvent, BeforeWrite},
                                                 {hooks.afterToolEvent, AfterTool},
                                                 {hooks.stopEvent, Stop}};
    event.kind = kinds.value(event.name, Unknown);

    const QString tool = json["tool_name"_L1].toString();
    if (hooks.writeTools.split(u'|').contains(tool) || tool == "apply_patch"_L1)
        event.writes = writesOfTool(json["tool_input"_L1]);
    else
        event.shellCommand = json["tool_input"_L1]["command"_L1].toString();
    for (ToolWrite &write : event.writes) {
        for (QString *path : {&write.path, &write.movedFrom}) {
            if (!path->isEmpty())
                *path = QDir(event.folder).absoluteFilePath(QDir::fromNativeSeparators(*path));
        }
    }
    return event;
}

HookOutput encodeAnswer(const HookAnswer &answer, const AgentEvent &event)
{
    const AgentHooks::Answers style = event.agent->hooks.answers;
    if (answer.text.isEmpty())
        return {};
    if (answer.blocks && style != AgentHooks::Answers::Json)
        return {.error = answer.text, .exitsBlocking = true};
    if (answer.blocks && event.kind == AgentEvent::Kind::Stop)
        return {compactJson({{"decision", "block"}, {"reason", answer.text}})};
    if (answer.blocks)
        return {flatAndNested({{"permissionDecision", "deny"}, {"permissionDecisionReason", answer.text}}, event)};
    if (event.kind == AgentEvent::Kind::Start && style == AgentHooks::Answers::Plain)
        return {answer.text};
    return {flatAndNested({{"additionalContext", answer.text}}, event),
            event.kind == AgentEvent::Kind::BeforeWrite ? answer.text : QString()};
}

} // namespace capsule
