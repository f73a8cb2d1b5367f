#pragma once

#include "model/compare/typing.h"
#include "model/history/ages.h"
#include "widgets/controls/parts.h"
#include "widgets/form/findingnotes.h"
#include "widgets/textedit/fieldedit.h"

class QCheckBox;

namespace capsule {

/// One item of the form: its fields, its findings, and its age. A row may be given another item whenever the text
/// changes. Its card owns it, and it lives on the GUI thread.
class ItemRow : public Flowing<QWidget> {
    Q_OBJECT

public:
    /// What a row shows besides its fields.
    struct Trim {
        int ordinal = 0; ///< Its place in a list of actions.
        std::optional<bool> isChecked;
        Mark mark = Mark::None;
        bool isPending = false; ///< The item is not in the text yet.
        bool hasRuleAbove = false;
        bool offersMigration = false;
    };

    ItemRow(const ItemInput &input, const Trim &trim, QWidget *parent = nullptr);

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
    /// The row with the focus shows its empty optional fields too.
    void setActive(bool isActive);

    /// A field is made when it is first shown or asked for.
    FieldEdit *field(FieldRole role);
    bool shows(FieldRole role) const;
    std::optional<FieldRole> roleOf(const QWidget *field) const;
    std::optional<FieldRole> focusedRole() const { return roleOf(window()->focusWidget()); }

signals:
    void edited(const capsule::Edit &edit);
    void cursorMoved(capsule::FieldEdit *field);
    void entered();
    void erased();
    void left(int direction);
    void pushed(int direction);
    void toggled(bool isChecked);
    void menuRequested(QPoint globalPosition);
    void dragStarted();
    void migrateRequested();
    void versionRequested(const capsule::Version &version);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void enterEvent(QEnterEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addParts(FieldEdit *kept = nullptr, qsizetype keptLine = 0);
    void addField(int line, FieldEdit *kept = nullptr);
    void addTrimmings();
    void showValue(qsizetype line);
    void showValues();
    void showDoubts();
    void showOptionalParts();

    ItemInput m_input;
    Trim m_trim;
    QGridLayout *m_grid = nullptr;
    QList<FieldEdit *> m_fields; ///< In the order of the input's roles. Null until made.
    QList<QLabel *> m_labels;
    FindingNotes *m_notes = nullptr;
    QCheckBox *m_checkBox = nullptr;
    QHBoxLayout *m_chips = nullptr;
    Button *m_ageChip = nullptr;
    Button *m_doubtChip = nullptr;
    QList<Finding> m_doubts;
    QPushButton *m_migrate = nullptr;
    QPushButton *m_handle = nullptr;
    std::optional<Age> m_age;
    std::optional<FieldRole> m_askedFor;
    QPoint m_pressedAt;
    bool m_isActive = false;
    bool m_hasMigrateFix = false;
};

/// The row that a widget is part of, if any.
ItemRow *rowHolding(QWidget *widget);

} // namespace capsule
