#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace capsule::secrets {

/// A file of resources/secrets. It is built into the program, so a broken one ends it: no scan could be trusted.
QJsonDocument dataFile(const QString &name);

QStringList stringsOf(const QJsonValue &array);

} // namespace capsule::secrets
