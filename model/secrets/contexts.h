#pragma once

#include "model/secrets/scan.h"

#include <QJsonObject>

namespace capsule::secrets {

/// Reports the values that their place gives away, by the patterns in contexts.json: in a URL, a header or a
/// command line, or beside an account's name.
void findValuesInContexts(Scan &scan);

/// A pattern of contexts.json with each <<name>> replaced by the piece of that name.
QString withPieces(QString pattern, const QJsonObject &pieces);

} // namespace capsule::secrets
