#pragma once

#include "model/migration/passage.h"
#include "model/project/screen.h"

namespace capsule {

/// An item or a table row that trimming may take out of a file.
struct Cut {
    enum class Reason {
        None, ///< It stays, unless the operator says otherwise.
        Finished,
        OldEntry, ///< It is in an older block of a log.
        Rule, ///< It belongs in the canon.
    };

    Passage passage;
    Reason reason = Reason::None;
    bool canMigrate = false;
};

/// All that stands in a file's sections, in order.
QList<Cut> proposeCuts(const Outline &outline);
/// A few translated words. Empty for what is not proposed.
QString nameOf(Cut::Reason reason);

/// The size of the file once these passages, and the headings that they leave empty, have gone.
Fill fillWithout(const Outline &outline, const QList<Passage> &leaving, ScreenSize screen);

} // namespace capsule
