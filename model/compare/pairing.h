#pragma once

#include <QList>
#include <QString>

namespace capsule {

/// An item as the pairing sees it.
struct Pairable {
    QString text;
    QString group; ///< Items of one group pair more readily than those of two. Usually the section.
};

struct Pairing {
    qsizetype before = 0;
    qsizetype after = 0;
    bool isSame = false; ///< They differ in layout at most.
};

/// Pairs the items of two texts, each at most once, through rewording, reordering and moves.
/// The diff, the ages, the merge and the search for duplicates in the canon all stand on this.
QList<Pairing> pairItems(const QList<Pairable> &before, const QList<Pairable> &after, double threshold = 0.5);

/// The text without what layout adds: white space, nested list markers and their numbers.
QString contentKey(QStringView text);

/// From 0 for no telling word in common, to 1.
double similarity(QStringView first, QStringView second);

} // namespace capsule
