#pragma once

#include "model/claims/namescanner.h"
#include "model/verify/changes.h"

namespace capsule::verify {

/// Follows code names from then to now. It reads the files that have changed, and the rest of the project only
/// once a name seems to have come or gone. For one run of the checks.
class NameSearch {
public:
    /// What became of a name.
    struct Fate {
        enum class Kind { Unchanged, Touched, Appeared, Gone, Unknown };

        Kind kind = Kind::Unchanged;
        QList<Sighting> sightings; ///< Definitions first. For a name that is gone, as it was then.
        QString whyUnknown;
    };

    /// Only these names can be asked about.
    NameSearch(Changes &changes, const QStringList &names);

    /// Without `mayAppear`, a name that is new in a file is only touched, which can spare the search of the rest.
    Fate fateOf(const QString &name, const QString &since, bool mayAppear);
    QList<Sighting> definitionsOf(const QString &name);
    bool isNowhere(const QString &name);

private:
    using Sightings = QHash<QString, QList<Sighting>>;

    struct Side {
        Sightings byName;
        QString whyIncomplete;
        bool isCutShort = false;
        QSet<QString> unreadableKinds; ///< By extension.

        /// An unreadable data file is no reason to doubt where a class is defined.
        bool mayHide(const Sighting &like) const;
    };

    struct Sides {
        Side before;
        Side after;
    };

    const Sides &changedFilesSince(const QString &commit);
    const Side &wholeProject();
    /// An empty `blob` stands for the file as it is now.
    void scanInto(Side &side, const QString &path, const QString &blob);
    void giveUp(Side &side);
    Fate confirmed(const QString &name, const QString &since, Fate fate);

    Changes &m_changes;
    NameScanner m_scanner;
    QHash<QString, QHash<QString, Sighting>> m_scanned; ///< By path and blob.
    QHash<QString, Sides> m_sides;
    std::optional<Side> m_whole;
    qsizetype m_effort = 0;
    qsizetype m_effortForChanges = 0;
    qsizetype m_bytesRead = 0;
};

} // namespace capsule::verify
