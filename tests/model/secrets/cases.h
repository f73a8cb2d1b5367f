#pragma once

#include "model/base/range.h"

#include <QList>
#include <QString>

namespace capsule::test {

/// A few lines of a handoff, and the secrets in them, if any.
struct SecretCase {
    QString source; ///< As it is written in its file.
    QString text;
    QList<Range> secrets;
};

/// The cases of a file in this folder, one a line. ⟦ and ⟧ enclose a secret, ⏎ is a line break, and blanks are
/// filled in as by filledIn(). {password} becomes a password such as people choose. A line after "// " is a comment.
QList<SecretCase> secretCases(const QString &fileName, quint32 seed = 1);

} // namespace capsule::test
