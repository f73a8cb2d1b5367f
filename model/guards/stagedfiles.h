#pragma once

#include "model/lint/report.h"
#include "model/project/filerole.h"

namespace capsule {

/// A guarded file that a commit made now would add or change.
struct StagedFile {
    QString path;
    FileRole role = FileRole::Capsule;
    QString blob;
    QString committedBlob; ///< Empty for a new file.
};

/// A picture in the folder of the decision records is not canon.
bool isAttachment(const QString &path);

/// With all canon files that git knows of, in whichever folder.
ProjectRoles rolesInRepository(const QString &folder);

/// In a hook, these are the files of the index that git names in the environment, as for `git commit -a`.
Result<QList<StagedFile>> stagedFilesIn(const QString &folder);

/// One file, changed or not. Nothing if it is only on disk.
Result<std::optional<StagedFile>> stagedFileAt(const QString &path);

/// With the staged content.
Result<OpenedCapsule> openStagedFile(const StagedFile &file, const Format *format);

/// Takes out the findings on secrets that a canon file or a companion held before the commit, and returns them.
/// A capsule must be clean as a whole, so it loses none.
QList<Finding> takeOldSecrets(const StagedFile &file, const OpenedCapsule &opened, QList<Finding> &findings);

} // namespace capsule
