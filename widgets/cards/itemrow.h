#pragma once

#include "model/compare/typing.h"
#include "widgets/cards/findingnotes.h"
#include "widgets/cards/itemchips.h"
#include "widgets/cards/tablegrid.h"

class QCheckBox;

namespace capsule {

/// One item of the form: its fields or its grid, its findings, and its chips. A row may be given another item whenever
/// the text changes. Its card owns it, and it lives on the GUI thread.
class ItemRow : public Flowing<QWidget> {
    Q_OBJECT

public:
    /// What a row shows besides its fields.
    struct Trim {
        std::optional<bool> isChecked;
        Mark mark = Mark::None;
        bool isPending = false; ///< The item is not in the text yet.
        bool hasRuleAbove = false;
        bool namesLead = false; ///< Otherwise it reads as an item of a list, with its other fields beneath.
        bool offersMigration = false;
    };

    ItemRow(ItemInput input, const Trim &trim, QWidget *parent = nullptr);

    /// Takes on another input, unless that needs other widgets.
    bool rebind(const ItemInput &input, const Trim &trim);
    /// Takes on any input. The field that last had the focus lives on, since an input method would end its work if
    /// the focus moved.
    void carryOn(const Typing &typing, const Trim &trim);
    const ItemInput &input() const { return m_input; }
    bool isPending() const { return m_trim.isPending && m_input.isEmpty(); }
    void shift(qsizetype by) { m_input.shift(by); }

    void setFindings(const QList<Finding> &findings);
    void setAge(const std::optional<Age> &age);
    // Of these, it takes the ones that lie in its item.
    void setChanges(const QList<ChangedLine> &changes);
    void setMatches(const QList<Highlight> &matches);
    /// In the active row, the field with the focus shows its markers.
    void setActive(bool isActive);
    void setSelected(bool isSelected);

    /// Null unless the item is a table.
    TableGrid *table() const { return m_table; }
    /// A field is made when it is first shown or asked for. A table's one field is the editor of its cells.
    FieldEdit *field(FieldRole role);
    bool shows(FieldRole role) const;
    std::optional<FieldRole> roleOf(const QWidget *field) const;
    std::optional<FieldRole> focusedRole() const { return roleOf(window()->focusWidget()); }
    /// Places count in the value of the input's field, so in a table from its start.
    FieldCursor cursorIn(FieldRole role);
    /// Shows the field, even if it is optional and empty.
    void select(FieldRole role, Range range);

signals:
    void edited(const capsule::Edit &edit);
    void cursorMoved(capsule::FieldEdit *field);
    void entered();
    /// Backspace at the start of the item, or of a cell.
    void erased();
    void left(int direction);
    void pushed(int direction);
    void nested(int direction);
    void itemsPasted(const QString &markdown);
    void linkActivated(const capsule::Link &link);
    void toggled(bool isChecked);
    void menuRequested(QPoint globalPosition);
    void dragStarted();
    void migrateRequested();
    void versionRequested(const capsule::Version &version);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void addParts(FieldEdit *kept = nullptr, qsizetype keptLine = 0);
    void addField(int line, FieldEdit *kept = nullptr);
    void addLabel(int line);
    void connectField(FieldEdit *edit, FieldRole role);
    void addTrimmings();
    void showValue(qsizetype line);
    void showValues();
    void showHighlights();
    void showOptionalParts();

    ItemInput m_input;
    Trim m_trim;
    FieldEdit::Kind m_kind = FieldEdit::Kind::Prose;
    QGridLayout *m_grid = nullptr;
    QList<FieldEdit *> m_fields; ///< In the order of the input's roles. Null until made.
    QList<QLabel *> m_labels;
    TableGrid *m_table = nullptr;
    FindingNotes *m_notes = nullptr;
    QLabel *m_marker = nullptr;
    QCheckBox *m_checkBox = nullptr;
    ItemChips *m_chips = nullptr;
    // These count from the start of the item, so that they stay right while it shifts.
    QList<Highlight> m_underlines;
    QList<Highlight> m_matches;
    QList<ChangedLine> m_changes;
    std::optional<FieldRole> m_askedFor;
    bool m_isActive = false;
    bool m_isSelected = false;
    bool m_hasMigrateFix = false;
};

/// The row that a widget is part of, if any.
ItemRow *rowHolding(QWidget *widget);

} // namespace capsule
