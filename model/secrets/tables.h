#pragma once

#include "model/secrets/labels.h"

namespace capsule::secrets {

/// Reports the values in each column of a Markdown table whose header is a label.
void findLabelledColumns(Scan &scan, const QList<Label> &labels);

} // namespace capsule::secrets
