#pragma once

#include "model/canon/gist.h"
#include "model/editing/itemedits.h"

namespace capsule {

/// Where in one canon file a rule may go.
class Placement {
public:
    explicit Placement(const Outline &canon);

    const Outline &outline() const { return m_canon; }
    /// The headings under which a rule can be written.
    const QStringList &headings() const { return m_headings; }
    /// The heading whose rules are most like this one, else the general one for rules, else a new one.
    /// Empty for the list at the top of a file with no title.
    QString suggestHeading(const Gist &rule) const;

    /// Of the sections with a title, which may repeat under several parents, the one that fits a rule best.
    std::optional<qsizetype> sectionTitled(const QString &heading, const Gist &rule = {}) const;
    /// How a rule goes into that section.
    Opening openingIn(qsizetype section, const Gist &rule) const;
    /// How blocks go after all that the section holds. Nothing if they would fall under a ban or another tool.
    std::optional<Opening> openingAfter(qsizetype section, QStringView blocks) const;

    /// The level of the outermost sections, so that a new one is part of none.
    int newSectionLevel() const;
    /// Nothing if no place is safe.
    std::optional<qsizetype> newSectionOffset() const;

private:
    /// A section that can be written to.
    struct Topic {
        qsizetype section = 0;
        qsizetype safeItems = 0; ///< How many come before the first protected one.
        QList<Gist> items; ///< Empty for all but list items.
        Gist subject;
        bool holdsBans = false;
        bool takesAnyRule = false;
    };

    const Topic &topicAt(qsizetype section) const;
    double affinity(const Topic &topic, const Gist &rule) const;
    ItemRef placeIn(const Topic &topic, const Gist &rule) const;
    bool isProtected(qsizetype offset) const;

    Outline m_canon;
    QList<Range> m_protected;
    QList<Topic> m_topics;
    QStringList m_headings;
};

} // namespace capsule
