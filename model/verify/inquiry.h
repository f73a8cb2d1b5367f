#pragma once

#include "model/verify/namesearch.h"
#include "model/verify/verification.h"

#include <QDir>

namespace capsule::verify {

/// What the checks of all statements share.
struct Sources {
    Changes &changes;
    NameSearch &names;
    QDir root;
    QList<QDir> folders; ///< Those that a named path could count from.
    QString anchor;
    Range anchorRange;
    QHash<QString, Result<QString>> manifests; ///< Their texts, by commit and path.
    std::optional<QStringList> buildFiles;
};

/// A reason to think that open work is done, and how far it goes alone: 1 is enough.
struct Sign {
    double strength = 0;
    Doubt doubt;
};

/// The checking of one statement. Each check adds what it finds.
struct Inquiry {
    Sources &sources;
    const Statement &statement;
    const Origin &origin;
    Judgement judgement;
    QList<Sign> signs;
    QStringList namedFiles; ///< The paths that exist, from the root.

    Changes &changes() const { return sources.changes; }
    const git::Repository &repository() const { return sources.changes.repository(); }
    /// The commits at which what the statement names may have existed, newest first.
    QStringList baselines() const;
    Doubt doubtAbout(const Claim &claim, Doubt::Reason reason, Evidence evidence) const;

    void noteUnchanged();
    void noteTouched(const QString &path);
    void noteUnknown(const QString &why);
    /// Of several doubts about one subject, the first is kept.
    void report(const Doubt &doubt);
};

void checkPath(Inquiry &inquiry, const Claim &claim);
void checkLine(Inquiry &inquiry, const Claim &claim);
void checkName(Inquiry &inquiry, const Claim &claim);
void checkCommand(Inquiry &inquiry, const Claim &claim);
void checkVersion(Inquiry &inquiry, const Claim &claim);
void checkStatus(Inquiry &inquiry, const Claim &claim);
/// After the others, whose signs it weighs together with what later commits say.
void checkOpenWork(Inquiry &inquiry);

/// The files or folders, from the root, that a named path stands for now.
QStringList placesNow(Sources &sources, const QString &name);
/// The manifests and files of build targets that exist now, nearest to the root first.
const QStringList &buildFilesNow(Sources &sources);
/// The text of a manifest or a file of build targets at a commit, or with none, now.
Result<QString> manifestText(Sources &sources, const QString &commit, const QString &path);
/// The line around an offset of a file's text.
Evidence evidenceAt(const QString &path, const QString &text, qsizetype offset);

} // namespace capsule::verify
