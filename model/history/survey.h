#pragma once

#include "model/history/versions.h"

// Questions that take every version to answer. Slow: call them off the GUI thread.

namespace capsule {

/// One stay of an item in the capsule. Versions are indexes into the list that was searched.
struct SearchHit {
    QString text; ///< In its last wording, masked.
    QString section;
    qsizetype came = 0;
    qsizetype last = 0; ///< The newest version that holds it.
    std::optional<qsizetype> went; ///< The version that dropped it.
};

/// The items that ever held all words of the query, latest first. `versions` are newest first.
QList<SearchHit> searchVersions(const VersionStore &store, const QList<Version> &versions, const Project &project,
                                const Reading &reading, const QString &query, const git::Cancelled &cancelled);

/// The size of one version.
struct LifePoint {
    qsizetype version = 0;
    QMap<Concept, qsizetype> heights;
    qsizetype maxLines = 0;
    bool changesMission = false;
};

/// Oldest first. A long history is sampled evenly, down to `mostPoints`.
QList<LifePoint> measureVersions(const VersionStore &store, const QList<Version> &versions, const Project &project,
                                 const Reading &reading, qsizetype mostPoints, const git::Cancelled &cancelled);

/// For each fingerprint, the oldest commit of the file that holds its value.
QHash<QString, QString> commitsHolding(const VersionStore &store, const QHash<QString, QString> &valuesByFingerprint,
                                       const git::Cancelled &cancelled);

} // namespace capsule
