#pragma once

#include "model/editing/placededits.h"

// What a text editor's keys do to Markdown. Pure functions of any text: a whole file's, or one field's.

namespace capsule {

/// Enter in a line of a list: a line with the next marker. In an empty one, a step outwards, or the list's end.
PlacedEdits continueList(QStringView text, qsizetype cursor);
/// Enter right above a line of a list: a new first line of that list.
PlacedEdits startListBelow(QStringView text, qsizetype cursor);
/// Enter in any other line: a line with the same indent.
PlacedEdits breakLine(QStringView text, Range selection);

/// Nests the selected list items, with all that they hold, one level deeper (1) or less deep (-1).
PlacedEdits nestItems(QStringView text, Range selection, int direction);
/// Adds (1) or takes off (-1) two spaces before each selected line.
PlacedEdits indentLines(QStringView text, Range selection, int direction);

/// Puts a marker such as "**" around the selection or the word at the cursor, or takes it away.
PlacedEdits toggleMarker(QStringView text, Range selection, const QString &marker);

/// "3. " after "2. ". A bullet stays as it is.
QString nextMarker(QString marker);

} // namespace capsule
