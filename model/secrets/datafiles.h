#pragma once

#include <QJsonDocument>

namespace capsule::secrets {

/// A file of resources/secrets. It is built into the program, so a broken one ends it: no scan could be trusted.
QJsonDocument dataFile(const QString &name);

} // namespace capsule::secrets
