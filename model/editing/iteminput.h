#pragma once

#include "model/editing/foldedtext.h"
#include "model/editing/itemedits.h"
#include "model/outline/fields.h"

namespace capsule {

/// One item while it is edited as fields. It is split once, when it is made, so that it is never re-split under
/// the cursor, and it turns each new value into an edit that stays inside the item. A value, for any thread.
class ItemInput {
public:
    /// A section with more items than this is edited as one raw block, since so many fields are slow to build.
    static constexpr qsizetype mostItems = 200;

    ItemInput(const Outline &outline, ItemRef ref);
    /// An item that is not in the text until something is typed into it.
    static ItemInput newAt(const Outline &outline, ItemRef place);

    /// All that is under a heading, as one raw block.
    static ItemInput wholeSection(const Outline &outline, qsizetype section);
    /// The input of an item, or of its whole section if that has too many.
    static ItemInput covering(const Outline &outline, ItemRef ref);

    Concept meaning() const { return m_meaning; }
    const QList<FieldRole> &roles() const { return m_roles; }
    QString value(FieldRole role) const;
    bool isEmpty() const;
    bool isRaw() const { return m_isRaw; }
    /// Of the item. A whole section counts as a paragraph.
    Block::Kind kind() const { return m_kind; }
    bool isListItem() const { return m_indent > 0; }
    /// "3." in a numbered list, as it is written. Otherwise empty.
    QString number() const;
    /// The fixed label of a metadata value.
    const QString &label() const { return m_label; }
    /// What stands in the text while all fields are empty: "None.", or a template's placeholder.
    const QString &filler() const { return m_filler; }
    /// What an empty field asks. A template's own words fit its section best.
    QString hint(FieldRole role) const;
    /// The item's present place in the text.
    Range range() const { return Range{0, m_written.size()}.shifted(m_start); }

    /// The edit that brings the text up to date. The input takes it as applied.
    /// `typedAt` is where the value was changed, if that is known.
    Edit setValue(FieldRole role, const QString &value, qsizetype typedAt = -1);
    /// Shows a value that is written only with the next setValue(), such as one with a space at its end.
    void showUnwritten(FieldRole role, const QString &value);
    /// Takes over the fields of an input of the same item in an earlier text, unless the item's content has changed.
    void continueFrom(const ItemInput &old, const Outline &outline);
    /// Takes out the marker or the blank lines of an item that was left with no text.
    Edits sweep(const Outline &outline) const;
    /// Follows an edit made elsewhere in the text.
    void shift(qsizetype by) { m_start += by; }

    /// The part of a field's value that shows a range of the text. Empty if none does.
    Range shownRange(FieldRole role, Range range) const;
    /// The field and the place in it that are nearest to an offset in the text, and the way back.
    std::pair<FieldRole, qsizetype> placeOf(qsizetype offset) const;
    qsizetype offsetOf(FieldRole role, qsizetype position = 0) const;

private:
    struct Part {
        FieldRole role = FieldRole::Lead;
        QString before;
        FoldedText value;
        QString after;
        bool isTouched = false;
        qsizetype offset = -1; ///< Of the value in what is written; -1 while it is not written.
    };

    ItemInput(const Outline &outline, qsizetype section);
    void splitContent(QStringView content);
    const Part *partFor(FieldRole role) const;
    Part &partToFill(FieldRole role);
    QString labelledSeparator(FieldRole role) const;
    QString writeContent(bool labelled);
    bool readsBack(QStringView content) const;
    qsizetype guardingIndent(QStringView line, bool isFirst) const;
    QString contained(const QString &item) const;
    QString write();
    QString writtenContent() const;

    Concept m_meaning = Concept::Other;
    QList<FieldRole> m_roles;
    QList<Part> m_parts; ///< In the order of the text.
    Opening m_opening; ///< Its marker also holds the checkbox, the mark and a metadata label.
    qsizetype m_indent = 0; ///< 0 unless it is a list item.
    QString m_label;
    QString m_filler;
    std::optional<QString> m_whenEmpty; ///< What is written instead while all fields are empty.
    std::pair<QString, QString> m_neighboursSeparator;
    Block::Kind m_kind = Block::Kind::Paragraph;
    bool m_isRaw = false;
    bool m_acceptsLabels = false;
    bool m_followsLabel = false; ///< It shares its first line with a `Label:` heading.
    bool m_holdsMetadata = false;
    bool m_isSeveralBlocks = false;
    qsizetype m_start = 0;
    QString m_written;
};

} // namespace capsule
