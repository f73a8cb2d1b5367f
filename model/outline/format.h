#pragma once

#include "model/outline/concept.h"

#include <QHash>

namespace capsule {

/// One of the handoff formats, as described in resources/formats/.
struct Format {
    /// A section that the format names.
    struct Slot {
        QString title;
        QStringList keys; ///< The heading keys of its title and its other names.
        Concept meaning = Concept::Other;
        bool isRequired = true;
        bool isTelling = false; ///< Files in no format hardly ever use this heading.
        QStringList labels; ///< The labelled values with which a new section starts.
    };

    /// A labelled value that the format requires.
    struct MetadataField {
        enum class Kind { Text, Time, ZonedTime, Repository, Branch, Commit, CommitAndSubject, WorkingTree };

        QString label;
        QStringList keys;
        Kind kind = Kind::Text;
    };

    struct Question {
        QString text; ///< In English.
        QStringList rules; ///< The rules that answer it. None if no file can.
        std::optional<Concept> within; ///< If set, only findings in such sections count.
    };

    QString id;
    QString name;
    QString usualPath;
    QString titleKey; ///< The key of the title that only this format uses, if it has one.
    QList<Slot> sections;
    QList<MetadataField> metadata;
    QList<Question> checklist;
    QHash<QString, QString> severities; ///< Rule id to severity, where the format departs from the rule's own.
    int maxLines = 0;
    int maxBytes = 0;
    bool fitsOneScreen = false; ///< The limit is the screen size, and long lines count as wrapped.
    bool hasMarks = false; ///< Items can be marked as observation, instruction or authorization.
    bool hasMemory = false; ///< MEMORY.md and docs/decisions/ belong to it.

    bool isFreeform() const { return sections.isEmpty(); }
    const Slot *slotFor(const QString &key) const;
    const Slot *slotFor(Concept meaning) const;
};

/// It asks for nothing. An outline has it until it is parsed.
const Format &blankFormat();

} // namespace capsule
