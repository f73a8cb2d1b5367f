#include "model/agents/agentprofile.h"

#include "model/storage/files.h"
#include "model/storage/userfolders.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

InstructionFiles instructionFilesFrom(const QJsonValue &json)
{
    static const QStringList places{u"home"_s, u"above"_s, u"repository"_s};
    return {.place = InstructionFiles::Place(places.indexOf(json["in"_L1].toString())),
            .names = json["names"_L1].toVariant().toStringList(),
            .takesFirstOnly = json["firstOnly"_L1].toBool(),
            .isFallback = json["fallback"_L1].toBool(),
            .folder = json["folder"_L1].toString(),
            .suffix = json["suffix"_L1].toString(),
            .scopeKey = json["scopeKey"_L1].toString(),
            .alwaysKey = json["alwaysKey"_L1].toString(),
            .importHops = json["importHops"_L1].toInt()};
}

AgentHooks hooksFrom(const QJsonValue &json)
{
    static const QStringList answers{u"plain"_s, u"nested"_s, u"json"_s};
    return {.file = json["file"_L1].toString(),
            .localFile = json["localFile"_L1].toString(),
            .readsStartFolderOnly = json["startFolderOnly"_L1].toBool(),
            .answers = AgentHooks::Answers(answers.indexOf(json["answers"_L1].toString(answers.first()))),
            .briefBytes = json["briefBytes"_L1].toInt(),
            .trustKey = json["trustKey"_L1].toString(),
            .startEvent = u"SessionStart"_s,
            .beforeWriteEvent = json["beforeWrite"_L1].toString(u"PreToolUse"_s),
            .afterToolEvent = json["afterTool"_L1].toString(u"PostToolUse"_s),
            .stopEvent = json["stop"_L1].toString(u"Stop"_s),
            .writeTools = json["writeTools"_L1].toString(u"Write|Edit|MultiEdit"_s),
            .shellTools = json["shellTools"_L1].toString(u"Bash"_s)};
}

AgentProfile profileFrom(const QJsonValue &json)
{
    const QJsonValue settings = json["settings"_L1];
    AgentProfile profile{.id = json["id"_L1].toString(),
                         .name = json["name"_L1].toString(),
                         .isTested = json["tested"_L1].toBool(true),
                         .signs = json["signs"_L1].toVariant().toStringList(),
                         .homeVariable = json["home"_L1]["variable"_L1].toString(),
                         .homeName = json["home"_L1]["folder"_L1].toString(),
                         .settings = {.homeFile = settings["home"_L1].toString(),
                                      .projectFiles = settings["files"_L1].toVariant().toStringList(),
                                      .excludes = settings["excludes"_L1].toString(),
                                      .names = settings["names"_L1].toString(),
                                      .furtherNames = settings["furtherNames"_L1].toString(),
                                      .maxBytes = settings["maxBytes"_L1].toString()},
                         .hooks = hooksFrom(json["hooks"_L1]),
                         .asksForOutsideImports = json["asksForOutsideImports"_L1].toBool(),
                         .maxBytes = json["maxBytes"_L1].toInt(),
                         .advisedBytes = json["advisedBytes"_L1].toInt(),
                         .advisedLines = json["advisedLines"_L1].toInt()};
    for (const QJsonValue files : json["files"_L1].toArray())
        profile.files += instructionFilesFrom(files);
    return profile;
}

/// The names that agents look for in a project, each with a slash before it. Folders end in one too.
struct ProjectNames {
    QStringList files;
    QStringList folders;
};

const ProjectNames &projectNames()
{
    static const ProjectNames all = [] {
        ProjectNames names;
        for (const AgentProfile &agent : agentProfiles()) {
            for (const InstructionFiles &kind : agent.files) {
                if (kind.place == InstructionFiles::Place::Home)
                    continue;
                for (const QString &name : kind.names)
                    names.files += u'/' + name;
                if (!kind.folder.isEmpty())
                    names.folders += u'/' + kind.folder + u'/';
            }
        }
        names.files.removeDuplicates();
        names.folders.removeDuplicates();
        return names;
    }();
    return all;
}

} // namespace

QString AgentProfile::home() const
{
    if (homeName.isEmpty())
        return {};
    const QString chosen = homeVariable.isEmpty() ? QString() : qEnvironmentVariable(qPrintable(homeVariable));
    return chosen.isEmpty() ? homeFolder() + u'/' + homeName : chosen;
}

const QList<AgentProfile> &agentProfiles()
{
    static const QList<AgentProfile> all = [] {
        QList<AgentProfile> profiles;
        for (const QJsonValue json : QJsonDocument::fromJson(readResource(u"agents.json"_s)).array())
            profiles += profileFrom(json);
        return profiles;
    }();
    return all;
}

const AgentProfile *agentById(QStringView id)
{
    const auto found = std::ranges::find_if(agentProfiles(), [&](const AgentProfile &agent) { return agent.id == id; });
    return found == agentProfiles().end() ? nullptr : &*found;
}

QStringList agentIds()
{
    QStringList ids;
    for (const AgentProfile &agent : agentProfiles())
        ids += agent.id;
    return ids;
}

QStringList guardableAgentIds()
{
    QStringList ids = agentIds();
    ids.removeIf([](const QString &id) { return agentById(id)->hooks.file.isEmpty(); });
    return ids;
}

QString namesOfAgents(const QStringList &ids)
{
    QStringList names;
    for (const AgentProfile &agent : agentProfiles()) {
        if (ids.contains(agent.id))
            names += agent.name;
    }
    return QLocale().createSeparatedList(names);
}

QStringList guessAgents(const QStringList &folders)
{
    const auto isShown = [&](const QString &sign) {
        return std::ranges::any_of(folders,
                                   [&](const QString &folder) { return QFileInfo::exists(folder + u'/' + sign); });
    };
    QStringList ids{agentProfiles().first().id};
    for (const AgentProfile &agent : agentProfiles()) {
        if (std::ranges::any_of(agent.signs, isShown))
            ids += agent.id;
    }
    return ids;
}

bool isInstructionFile(const QString &path)
{
    const QString rooted = u'/' + path;
    const auto isNamed = [&](const QString &name) { return rooted.endsWith(name, Qt::CaseInsensitive); };
    const auto isIn = [&](const QString &folder) { return rooted.contains(folder, Qt::CaseInsensitive); };
    return std::ranges::any_of(projectNames().files, isNamed) || std::ranges::any_of(projectNames().folders, isIn);
}

QString folderAboveToolFolder(const QString &path)
{
    for (const QString &folder : projectNames().folders) {
        if (const qsizetype at = path.lastIndexOf(folder, Qt::CaseInsensitive); at > 0)
            return path.first(at);
    }
    for (const QString &name : projectNames().files) {
        if (name.count(u'/') > 1 && path.endsWith(name, Qt::CaseInsensitive))
            return path.chopped(name.size());
    }
    return {};
}

} // namespace capsule
