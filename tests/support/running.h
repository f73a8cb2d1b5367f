#pragma once

#include <QJsonValue>
#include <QStringList>

namespace capsule::test {

/// How a program ended, and what it printed.
struct Run {
    int status = -1;
    QByteArray out;
    QByteArray error;

    /// A member of the JSON object that it printed.
    QJsonValue operator[](const char *key) const;
    bool isSilentSuccess() const { return status == 0 && out.isEmpty() && error.isEmpty(); }
};

Run runProgram(const QString &program, const QStringList &arguments, const QString &folder,
               const QByteArray &input = {});
/// Runs the `capsule` that was built with the tests.
Run runCapsule(const QString &command, const QString &folder, const QByteArray &input = {});

} // namespace capsule::test
