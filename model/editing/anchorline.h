#pragma once

#include "model/formats/anchor.h"

namespace capsule {

/// An anchor's line, restated for another commit.
struct RestatedLine {
    Edits edits;
    bool isTrue = true; ///< False if the line says more, of the old commit or its time, than the edits could follow.
};

RestatedLine restateAnchor(const QString &text, const Anchor &anchor, const QString &commit, const QString &subject,
                           const AnchorDetails &details);

/// A commit's subject, without the characters that would end a quotation or a table cell.
QString quotableSubject(QString subject);

} // namespace capsule
