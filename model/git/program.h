#pragma once

#include "model/base/result.h"
#include "model/git/values.h"

#include <QProcessEnvironment>

// The user's own `git`, for what libgit2 must not do: its commits skip hooks and signing.

namespace capsule::git {

/// The user's environment, less the variables that would point git at another repository.
QProcessEnvironment usualEnvironment();

struct Invocation {
    QString folder;
    QStringList arguments;
    QByteArray input;
    QProcessEnvironment environment = usualEnvironment();
};

struct Exit {
    int status = 0;
    QByteArray output;
    QString errors; ///< Hooks print here too. Of a long text, the end.
};

/// Waits for git to end. An error if it is missing, crashes or is cancelled.
Result<Exit> run(const Invocation &invocation, const Cancelled &cancelled = {});
/// The same, where any status but 0 is an error.
Result<QByteArray> outputOf(const Invocation &invocation);

} // namespace capsule::git
