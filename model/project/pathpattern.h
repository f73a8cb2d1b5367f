#pragma once

#include <QHash>
#include <QStringList>

namespace capsule {

/// The last names of a path, in any letter case. Within a name, "*" stands for any characters and "?" for one.
/// The agent hook tries dozens at each write, and compiling as many regular expressions would double its time.
class PathPattern {
public:
    explicit PathPattern(const QString &pattern);

    const QStringList &names() const { return m_names; }
    bool matchesEndOf(QStringView path) const;

private:
    QStringList m_names;
};

/// Finds the files that patterns stand for, and lists no folder twice.
class FileFinder {
public:
    QStringList filesAt(const QString &folder, const PathPattern &pattern);
    QStringList foldersIn(const QString &folder, const QString &namePattern);

private:
    struct Names {
        QStringList files;
        QStringList folders;
    };

    Names namesIn(const QString &folder);

    QHash<QString, Names> m_listed;
};

} // namespace capsule
