#pragma once

#include <QHash>
#include <QSet>

#include <optional>

namespace capsule {

enum class FileRole {
    Other,
    Capsule,
    Companion, ///< Agents read it and it is guarded, but it is never the capsule: a memory, a roadmap.
    Canon, ///< Any agent's instructions, MEMORY.md or a decision record.
    Settings,
};

/// What a file is by its path alone, which reads nothing from the disk.
FileRole roleOf(const QString &path);

/// A capsule, a companion or canon, by its path alone.
bool isForAgents(const QString &path);

/// By its name: no picture, code or data.
bool isProseFile(const QString &path);

/// A file that the operator opens or names counts as a capsule whatever it is called, unless it has another role.
bool isCheckedAsCapsule(const QString &path);

/// Lower is likelier to be the folder's capsule. Nothing for a file name that no capsule has.
std::optional<qsizetype> rankOfCapsuleName(const QString &name);

/// The roles of one project's files, with those that only a setting, a link or an import gives away.
/// The agent hook asks about every write, so this opens no repository and parses no outline.
class ProjectRoles {
public:
    /// `folder` is where the agent works, or the commit is made.
    explicit ProjectRoles(const QString &folder);

    /// Takes in what a canon file of another folder links to or imports.
    void noteCanonFile(const QString &path);
    /// Takes in the canon of the folders above a file. For a Markdown file also that of a few dozen folders near the
    /// root, since any of them may import it.
    void lookAround(const QString &path);

    /// The file need not exist.
    FileRole of(const QString &path) const;

private:
    bool mayKeepState(const QString &path) const;
    /// Returns the folders in it.
    QStringList noteFolder(const QString &folder);
    void noteImportsOf(const QString &path, int hops);

    QStringList m_folders; ///< Where a name such as STATUS.md may be the project's state.
    QHash<QString, FileRole> m_linkTargets;
    QSet<QString> m_imported;
    QStringList m_configuredNames; ///< Of instruction files, as the agents' own settings give them.
    QHash<QString, QStringList> m_notedFolders;
};

} // namespace capsule
