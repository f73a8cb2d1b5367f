#pragma once

#include "model/formats/anchor.h"
#include "model/text/edit.h"

#include <QDateTime>

namespace capsule {

/// What is needed to keep the rest of an anchor's line true.
struct AnchorDetails {
    QString formerSubject; ///< Of the commit that the line names now.
    QDate committed; ///< The new commit's date.
    QDate today;
};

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
