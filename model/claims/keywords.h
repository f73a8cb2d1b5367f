#pragma once

#include <QList>
#include <QString>

namespace capsule::verify {

/// A word that says something about a piece of work.
struct Keyword {
    QString stem;
    QString spelling;
    double weight = 1; ///< Less for a word that any project's commits are full of.
};

/// Whether "RetryQueue" gives "retry" and "queue" too, or only itself.
enum class CodeNames { Whole, AlsoInParts };

/// Each stem once, in order. Paths and addresses give none.
QList<Keyword> keywordsOf(QStringView text, CodeNames names);

} // namespace capsule::verify
