#include "model/canon/defaulttarget.h"

#include "model/formats/formats.h"
#include "model/storage/files.h"
#include "model/text/pattern.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The AGENTS.md that a file stands for, if it says nothing else.
QString agentsFileBehind(const QString &path)
{
    static const Pattern pointer(uR"(((?:[\w.~-]++/)*+AGENTS\.md))"_s);
    if (QFileInfo(path).isSymLink())
        return resolvedPath(path).endsWith("/AGENTS.md"_L1) ? resolvedPath(path) : QString();
    const QString text = readInstructionFile(path).file.text();
    if (!pointer.isIn(text))
        return {};
    const Outline outline = parseOutline(text, {.pinned = &freeform()});
    QString target;
    for (const ItemRef ref : outline.entries()) {
        const QRegularExpressionMatch match = pointer.find(outline.contentOf(ref));
        if (match.hasMatch())
            target = QDir::cleanPath(QFileInfo(path).dir().filePath(match.captured(1)));
        // The line with which the agent's own set-up command opens the file is no rule.
        else if (!outline.contentOf(ref).startsWith(u"This file provides guidance"))
            return {};
    }
    return QFileInfo(target).isFile() ? target : QString();
}

QStringList namesInProject(const AgentProfile &agent, bool fallbacks)
{
    QStringList names;
    for (const InstructionFiles &kind : agent.files) {
        if (kind.place != InstructionFiles::Place::Home && kind.isFallback == fallbacks)
            names += kind.names;
    }
    return names;
}

bool isLoadedBy(const QString &path, const ConfiguredAgent &agent, const AgentStart &start)
{
    const QList<FoundFile> files = findInstructionFiles({start.root, start.folder, {agent}});
    const FoundFile *file = fileAmong(files, path);
    return file && !file->loadedBy().isEmpty();
}

} // namespace

bool isPersonalFile(const QString &path)
{
    return path.endsWith(".local.md"_L1) || path.endsWith(".override.md"_L1);
}

QString nearestFileNamed(const QStringList &names, const AgentStart &start)
{
    const auto isInAgentHome = [](const QFileInfo &file) {
        return std::ranges::any_of(agentProfiles(), [&](const AgentProfile &agent) {
            return !agent.home().isEmpty() && resolvedPath(file.path()) == resolvedPath(agent.home());
        });
    };
    QStringList folders = foldersDownTo(start.folder, start.root);
    std::ranges::reverse(folders);
    for (const QString &folder : std::as_const(folders)) {
        for (const QString &name : names) {
            if (const QFileInfo file(QDir(folder).filePath(name)); file.isFile() && !isInAgentHome(file))
                return file.filePath();
        }
    }
    return {};
}

QString ownFileOf(const AgentProfile &agent, const AgentStart &start)
{
    QStringList names = namesInProject(agent, false);
    names.removeIf(isPersonalFile);
    const QString nearest = nearestFileNamed(names, start);
    return nearest.isEmpty() ? QDir(start.root).filePath(names.value(0, u"AGENTS.md"_s)) : nearest;
}

QString defaultTargetOf(const AgentStart &start, const QStringList &inUse, const QString &named)
{
    if (!named.isEmpty())
        return QDir::cleanPath(QDir(start.root).filePath(named));
    const ConfiguredAgent &agent = *std::ranges::find_if(
        start.agents, [&](const ConfiguredAgent &candidate) { return inUse.contains(candidate.profile.id); });
    const QString own = ownFileOf(agent.profile, start);
    if (QFileInfo(own).isFile()) {
        const QString behind = agentsFileBehind(own);
        return behind.isEmpty() || !isInside(behind, start.root) ? own : behind;
    }
    const QString fallback = nearestFileNamed(namesInProject(agent.profile, true), start);
    return !fallback.isEmpty() && isLoadedBy(fallback, agent, start) ? fallback : own;
}

} // namespace capsule
