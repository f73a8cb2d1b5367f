#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace capsule {

enum class FileRole { Other, Capsule, Canon };

/// Tells the files that must hold no secret from all others. The hook asks about every write that an agent makes,
/// so for any other file this opens no repository, compiles no pattern and loads no vocabulary.
class GuardedFiles {
public:
    /// `folder` is where the agent works, or the commit is made.
    explicit GuardedFiles(const QString &folder);

    /// By the file's name, by `.capsule.json`, or because a capsule or the canon links to it or imports it.
    /// It need not exist.
    FileRole roleOf(const QString &path) const;

private:
    void noteFolder(const QString &folder);
    void noteMentionsIn(const QString &path, int hops);

    QString m_folder;
    QHash<QString, FileRole> m_linkTargets;
    QSet<QString> m_mentioned; ///< Every file that the canon names after an "@": more than it imports.
};

} // namespace capsule
