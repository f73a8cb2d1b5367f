#pragma once

#include "model/formats/metadata.h"
#include "model/text/edit.h"

namespace capsule {

/// Replaces the value, or adds the field in the style of its neighbours.
Edit setMetadata(const Outline &outline, const Format::MetadataField &field, const QString &value);

} // namespace capsule
