#pragma once

#include "model/outline/blocks.h"
#include "model/outline/format.h"
#include "model/outline/vocabulary.h"

namespace capsule {

/// What kind of statement an item is. An observation must never pass for a permission.
enum class Mark { None, Observation, Instruction, Authorization };

/// The word that stands for a mark in a file.
QString idOf(Mark mark);
QString nameOf(Mark mark);

/// One entry of a section: `- [x] [observation] content`.
struct Item {
    Block::Kind kind = Block::Kind::Paragraph;
    Range range; ///< Whole lines without the last newline, unless it shares its line with a `Label:` heading.
    Range body; ///< After the list marker.
    Range content; ///< After the checkbox and the mark, without white space at the ends.
    std::optional<bool> isChecked;
    Mark mark = Mark::None;
    Range markRange; ///< With the space after it. Empty where a mark would go.
    bool isUnclosed = false;

    bool isListItem() const { return kind == Block::Kind::ListItem; }
    /// Prose has fields and is linted. Anything else is a raw block.
    bool isProse() const { return isListItem() || kind == Block::Kind::Paragraph; }
};

struct Section {
    /// The level of a bold line or `Label:` line that serves as a heading.
    static constexpr int labelLevel = 7;

    QString title;
    QString key; ///< headingKey() of the title.
    HeadingMeaning ownMeaning; ///< What the title alone says.
    Concept meaning = Concept::Other;
    int level = 0;
    qsizetype parent = -1;
    Range heading; ///< Empty in a header with no title.
    Range range; ///< Up to the next section, a sub-section included.
    QList<Item> items;
    const Format::Slot *slot = nullptr;
    bool inheritsMeaning = false; ///< A sub-heading that says nothing of its own.
    bool isGuessed = false; ///< Its content or a loose phrase gave the meaning, so its writer meant no fields.
    bool isDatedBlock = false;
    bool isSuperseded = false; ///< In a dated block that is not the newest.
    bool acceptsLabels = false; ///< A bold line or `Label:` line here would start a section.
};

struct ItemRef {
    qsizetype section = 0;
    qsizetype item = 0;

    friend auto operator<=>(const ItemRef &, const ItemRef &) = default;
};

/// What the project's settings say about reading one file.
struct Reading {
    QString path;
    const Format *pinned = nullptr;
    QHash<QString, Concept> headings; ///< By heading key.

    friend bool operator==(const Reading &, const Reading &) = default;
};

/// A text, with the ranges of its sections and items. A value: it never changes, and any thread may read it.
struct Outline {
    QString text;
    Lines lines;
    Reading reading;
    const Format *format = &blankFormat();
    /// In order, covering the text. The first is the header: the title and all else before the first section.
    QList<Section> sections;

    QStringView textOf(Range range) const { return range.of(text); }
    const Item &item(ItemRef ref) const { return sections.at(ref.section).items.at(ref.item); }
    QStringView contentOf(ItemRef ref) const { return textOf(item(ref).content); }

    qsizetype sectionAt(qsizetype offset) const;
    std::optional<ItemRef> itemAt(qsizetype offset) const;
    /// The first section with a meaning that is not superseded.
    std::optional<qsizetype> findSection(Concept meaning) const;
    /// One past the section's last sub-section.
    qsizetype endOfFamily(qsizetype section) const;
    /// The prose that says something, in the sections with a meaning that are not superseded.
    QList<ItemRef> entries(Concept meaning) const;
    /// The same, in all sections.
    QList<ItemRef> entries() const;
    /// The format's required sections that the file lacks.
    QList<const Format::Slot *> missingSlots() const;
    /// The title, or a translated word for the header.
    QString nameOf(qsizetype section) const;
};

/// Whether an item is the paragraph that opens a section, right above its list or table.
bool introducesList(const Outline &outline, ItemRef ref);

/// "None.", "n/a" and the like.
bool saysNone(QStringView content);
/// "(same as before)": words that stand for an earlier version's text.
bool isElision(QStringView content);
/// Template text that nobody replaced, or an elision.
bool isPlaceholder(QStringView content);
/// Empty, "None." or a placeholder: it holds a section's place, and the first real item replaces it.
bool isFiller(QStringView content);

} // namespace capsule
