#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// The default for new files comes first, and freeform last.
const QList<Format> &formats();
const Format *formatById(QStringView id);
const Format &freeform();
/// The translated name.
QString nameOf(const Format &format);
QString formatIds();

/// Reads a text in the format that is pinned, or else in the one with most of its headings in the file.
Outline parseOutline(const QString &text, const Reading &reading = {});

} // namespace capsule
