#pragma once

#include "model/secrets/labels.h"

namespace capsule::secrets {

/// Reports the value that each label announces: in its sentence or assignment, or alone on the line below.
void findLabelledValues(Scan &scan, const QList<Label> &labels);

} // namespace capsule::secrets
