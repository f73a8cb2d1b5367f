#pragma once

#include "model/outline/outline.h"
#include "model/storage/gate.h"

#include <QMap>

namespace capsule {

enum class Severity { Off, Hint, Warning, Error };

QString idOf(Severity severity);
std::optional<Severity> severityFromId(QStringView id);

struct ScreenSize {
    int lines = 60;
    int columns = 120;

    friend bool operator==(const ScreenSize &, const ScreenSize &) = default;
};

constexpr QLatin1StringView settingsName(".capsule.json");

/// What `.capsule.json` says.
struct ProjectSettings {
    QString capsule; ///< The file that the operator pinned, from the root.
    QMap<QString, QString> formats; ///< By path from the root.
    QHash<QString, Concept> headings; ///< By heading key.
    ScreenSize screen;
    QHash<QString, Severity> severities; ///< By rule id.
    QString canonTarget; ///< From the root, and inside it.
    QStringList agents; ///< The ids of those in use. Empty to guess them.
    Fingerprints dismissed;
    /// By a file's path from the root, then by a statement's fingerprint: the commit at which it was found still true.
    QHash<QString, QHash<QString, QString>> stillTrue;

    friend bool operator==(const ProjectSettings &, const ProjectSettings &) = default;
};

/// The folder that a capsule belongs to, and its settings.
struct Project {
    QString root; ///< The work tree, where there is one.
    ProjectSettings settings;
    /// Why `.capsule.json` could not be used, with the line. The defaults then apply.
    QString settingsError;

    QString settingsPath() const;
    QString relativePath(const QString &path) const;
    /// The same for the file behind a link, which is the one that git has the text of.
    QString pathInGit(const QString &path) const;
    /// A canon file is never taken for a format.
    Reading readingOf(const QString &path) const;

    friend bool operator==(const Project &, const Project &) = default;
};

Project projectOf(const QString &capsulePath);
/// The project of the files that are, or would be, in a folder.
Project projectIn(const QString &folder);
/// Its root alone, which reads no file.
QString projectRootOf(const QString &capsulePath);

/// `.agent`, `docs` and the like. A state folder is one that holds the capsule of the folder above it.
const QStringList &stateFolderNames();
bool isStateFolderName(const QString &name);
/// The folder that agents work in for a capsule: its own, or the one above its state folder or its layout.
QString workingFolderOf(const QString &capsulePath);

/// "ledgerly · CAPSULE.md"
QString shortNameOf(const QString &path);

// Each of these changes one entry of `.capsule.json`, keeps the bytes of all others, and refuses to touch a broken
// file.
/// An empty path takes the pin out.
Result<> pinCapsule(const Project &project, const QString &path);
Result<> pinFormat(const Project &project, const QString &path, const Format *format);
Result<> teachHeading(const Project &project, const QString &title, Concept meaning);
Result<> setScreenSize(const Project &project, ScreenSize screen);
Result<> setAgents(const Project &project, const QStringList &ids);
/// Also forgets the file's marks on statements that are not among `present`.
Result<> markStillTrue(const Project &project, const QString &path, const QString &fingerprint, const QString &commit,
                       const QStringList &present);
Result<> dismissSecret(const Project &project, const Secret &secret);

} // namespace capsule
