#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// Picks a file's format from the titles of its headings.
using FormatChooser = const Format &(*)(const Reading &reading, const QStringList &titles);

/// Splits a text into sections and items. Call it through parseOutline(), which knows the formats.
Outline buildOutline(const QString &text, const Reading &reading, FormatChooser formatOf);

} // namespace capsule
