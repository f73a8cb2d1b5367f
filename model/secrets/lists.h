#pragma once

#include "model/secrets/labels.h"

namespace capsule::secrets {

/// Reports the values of the "- name: value" items below a line that ends in a label, such as "Passwords:".
void findLabelledLists(Scan &scan, const QList<Label> &labels);

} // namespace capsule::secrets
