#pragma once

#include <QStringView>

// What the words of a heading or an item say about how far its work has come.

namespace capsule {

enum class Progress {
    Unstated,
    Open, ///< "Refunds (in progress)".
    Ticked, ///< Only a ✅, which may be no more than decoration.
    PartFinished, ///< "Next steps (phase 2 complete)": something is finished, but maybe not what the heading names.
    Finished, ///< "Resolved issues", "Refunds — done".
};

Progress progressOfHeading(QStringView title);

/// Whether an item with no checkbox is marked as finished: by a ✅, "[done]" or "DONE", or by being struck out.
bool isMarkedFinished(QStringView content);
/// The same for a row of a table, by any of its cells.
bool isFinishedRow(QStringView row);
/// Whether an item is marked as open: by a ⬜, "[pending]" or "TODO".
bool isMarkedOpen(QStringView content);
/// Whether a text says, anywhere, that some of its work is still to do.
bool mentionsOpenWork(QStringView text);
/// Whether it starts by asking for a change, as "Add …" and "Fix …" do. "Run …" and "Open …" may be mere instructions.
bool asksForChange(QStringView content);
/// Whether it starts by reporting one, as "Added …" does.
bool reportsChange(QStringView content);

} // namespace capsule
