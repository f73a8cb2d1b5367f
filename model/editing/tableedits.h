#pragma once

#include "model/editing/placededits.h"
#include "model/outline/table.h"

// Pure functions that add, move and remove the rows of a table. The header stays, and so do the other rows' bytes.

namespace capsule {

PlacedEdits insertRowBelow(QStringView text, const Table &table, qsizetype row);
PlacedEdits removeRow(const Table &table, qsizetype row);
/// Swaps the row at the cursor with the one above (-1) or below (1) it.
PlacedEdits moveRow(QStringView text, const Table &table, qsizetype cursor, int direction);

} // namespace capsule
