#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// The value of one of the format's labelled fields, if the file has that label.
std::optional<Range> findMetadata(const Outline &outline, const Format::MetadataField &field);

/// "n/a" and "not verified" are honest answers to any field.
bool admitsIgnorance(QStringView value);
bool isWellFormed(const Format::MetadataField &field, QStringView value);

} // namespace capsule
