#pragma once

#include <QSet>
#include <QString>

// The data of resources/claims.

namespace capsule::verify {

/// A group for a Pattern that matches any phrase of a list in cues.json, as whole words.
QString anyCue(const char *list);

/// A list of words.json.
QStringList listedWords(const char *list);

QString fileNameOf(const QString &path);
/// "main.py" and "Dockerfile", but not "message.role".
bool looksLikeFileName(const QString &path);
/// Not prose, data, generated output or an agent's notes.
bool isCodeFile(const QString &path);
/// Notes that agents keep, in which a plan may be described long before it is carried out.
bool isAgentNote(const QString &path);
bool isManifest(const QString &path);
/// "npm", "make" or "just" for a file that defines their commands.
QString runnerOf(const QString &path);
/// Whether a project may declare its own version in this file.
bool mayHoldVersion(const QString &path);
/// "next" for "Next.js".
QString packageNameOf(const QString &word);

} // namespace capsule::verify
