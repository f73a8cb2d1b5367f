#pragma once

#include <QStringList>

namespace capsule {

/// One kind of file that an agent takes instructions from: either some names, or all files of a folder.
struct InstructionFiles {
    enum class Place {
        Home, ///< The agent's own folder, for all of the user's projects.
        Above, ///< Each folder from the top of the file system down to the start folder.
        Repository, ///< Each folder from the project's root down to the start folder.
    };

    Place place = Place::Repository;
    QStringList names;
    bool takesFirstOnly = false; ///< In each folder, only the first name that exists.
    bool isFallback = false; ///< Read only if the project has none of the agent's other names.
    QString folder;
    QString suffix;
    QString scopeKey; ///< In front matter: the paths for which alone the file is loaded.
    QString alwaysKey; ///< In front matter. If the agent has one, a file without it is loaded only on demand.
    int importHops = 0;
};

/// Where an agent's settings are, and the keys in them that change what it loads.
struct AgentSettingKeys {
    QString homeFile;
    QStringList projectFiles;
    QString excludes;
    QString names;
    QString furtherNames;
    QString maxBytes;
};

/// Where an agent's hooks are set, and how it talks to them. The defaults are Claude Code's.
struct AgentHooks {
    enum class Answers {
        Plain, ///< The brief is plain text, and exit status 2 blocks.
        Nested, ///< The same, but the brief is JSON.
        Json, ///< All is JSON, in a shape that Claude Code understands too.
    };

    QString file; ///< Empty if the agent cannot be guarded.
    QString localFile; ///< One that is not shared, if it has that.
    bool readsStartFolderOnly = false;
    Answers answers = Answers::Plain;
    qsizetype briefBytes = 0; ///< It cuts a longer brief. 0 if only the limit in characters counts.
    QString trustKey; ///< In the user's settings, before the path of a hooks file that was reviewed.
    QString startEvent;
    QString beforeWriteEvent;
    QString afterToolEvent;
    QString stopEvent;
    QString writeTools;
    QString shellTools;
};

/// What a coding agent loads, as described in resources/agents.json.
struct AgentProfile {
    QString id;
    QString name;
    bool isTested = true; ///< False if it is known only from its documentation.
    QStringList signs; ///< Files and folders that show that a project uses it.
    QString homeVariable;
    QString homeName;
    QList<InstructionFiles> files; ///< In the order of loading.
    AgentSettingKeys settings;
    AgentHooks hooks;
    bool asksForOutsideImports = false; ///< A project's import from outside the start folder needs approval.
    qsizetype maxBytes = 0; ///< For all project files together; the rest is cut off. 0 if there is no such cap.
    qsizetype advisedBytes = 0; ///< For each file.
    qsizetype advisedLines = 0;

    /// Its own folder in the user's home. Empty if it reads none.
    QString home() const;
};

/// The first is the default, Claude Code.
const QList<AgentProfile> &agentProfiles();
/// Null for an unknown id.
const AgentProfile *agentById(QStringView id);
QStringList agentIds();
/// Those that have hooks.
QStringList guardableAgentIds();
/// "Claude Code and Codex"
QString namesOfAgents(const QStringList &ids);

/// The default agent, and those of which one of the folders shows a sign.
QStringList guessAgents(const QStringList &folders);

/// Whether some agent takes instructions from a file of this name. Letter case is ignored, as it is on most desktops.
bool isInstructionFile(const QString &path);
/// The folder that such a file speaks for, if it lies in a tool's folder: "app" for "app/.claude/rules/a.md".
/// Else empty.
QString folderAboveToolFolder(const QString &path);

} // namespace capsule
