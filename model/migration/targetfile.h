#pragma once

#include "model/canon/overlap.h"
#include "model/migration/placement.h"

namespace capsule {

/// One canon file while a migration is planned. All changes refer to the text that it began with, so it is parsed
/// only once. Each returns false if no place is safe.
class TargetFile {
public:
    /// `start` has the readers that the file will have. Its text is that of `before`, or what a new file opens with.
    TargetFile(DiskFile before, const CanonFile &start, QString confinedTo);

    const DiskFile &before() const { return m_before; }
    const CanonFile &start() const { return m_start; }
    const QString &confinedTo() const { return m_confinedTo; }
    const Placement &placement() const { return m_placement; }

    /// The heading is made if it is missing.
    bool addRule(const QString &heading, const QString &rule, const Gist &gist);
    bool addBlocks(const QString &heading, const QString &blocks);
    bool replaceRule(const RulePlace &old, const QString &rule);
    /// For a new file that is all one text.
    void fill(const QString &text);

    bool hasChanges() const { return !m_lists.isEmpty() || !m_newSections.isEmpty() || !m_edits.isEmpty(); }
    FileText after() const;

private:
    /// The rules that go in at one place.
    struct List {
        Opening opening;
        QStringList rules;
    };

    struct NewSection {
        QString title;
        QString body;
    };

    bool addToNewSection(const QString &heading, const QString &text, QLatin1StringView gap);
    Edit editFor(const List &list) const;

    DiskFile m_before;
    CanonFile m_start;
    QString m_confinedTo;
    Placement m_placement;
    QList<List> m_lists;
    QList<NewSection> m_newSections;
    Edits m_edits;
};

} // namespace capsule
