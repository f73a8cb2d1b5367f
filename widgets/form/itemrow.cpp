#include "widgets/form/itemrow.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "widgets/controls/agechip.h"

#include <QApplication>
#include <QCheckBox>
#include <QMouseEvent>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

enum Column { GutterColumn, LabelColumn, FieldColumn, ChipColumn };

QString ageToolTip(const Age &age)
{
    if (!age.since)
        return {};
    return plainToolTip(Tr::tr("Here since “%1”, %2. Click to see that version.")
                            .arg(masked(age.since->commit.subject), timeAgo(age.since->commit.date)));
}

} // namespace

ItemRow::ItemRow(const ItemInput &input, const Trim &trim, QWidget *parent)
    : Flowing(parent)
    , m_input(input)
    , m_trim(trim)
{
    addParts();
}

void ItemRow::addParts(FieldEdit *kept, qsizetype keptLine)
{
    m_grid = new QGridLayout;
    m_fields.fill(nullptr, m_input.roles().size());
    m_labels.fill(nullptr, m_input.roles().size());
    m_notes = new FindingNotes(this);
    m_checkBox = nullptr;
    m_doubtChip = nullptr;
    m_migrate = nullptr;
    QVBoxLayout *column = makeColumn(this, {}, 3);
    if (m_trim.hasRuleAbove)
        column->addWidget(new Frame(Frame::Look::Rule));
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(FieldColumn, 1);
    column->addLayout(m_grid);
    if (keptLine > 0)
        addField(0);
    addField(int(keptLine), kept);
    m_grid->addWidget(m_notes, int(m_fields.size()), FieldColumn, 1, 2);
    addTrimmings();
    connect(m_notes, &FindingNotes::fixChosen, this, &ItemRow::fixChosen);
    showOptionalParts();
}

void ItemRow::addField(int line, FieldEdit *kept)
{
    const FieldRole role = m_input.roles()[line];
    const Concept meaning = m_input.meaning();
    const QString name = m_input.label().isEmpty() ? fieldName(meaning, role) : m_input.label();
    const FieldEdit::Kind kind = m_input.isRaw() ? FieldEdit::Kind::Raw : FieldEdit::Kind::Prose;
    FieldEdit *edit = kept ? kept : new FieldEdit(kind, this);
    edit->setObjectName(idOf(meaning) + u'.' + writtenLabel(meaning, role));
    edit->setAccessibleName(name);
    if (meaning == Concept::Mission && !m_input.isRaw())
        edit->setFont(scaledFont(font(), 1.15));
    else if (kept && !m_input.isRaw())
        edit->setFont(QFont());
    m_grid->addWidget(edit, line, FieldColumn, 1, line == 0 ? 1 : 2);
    m_fields[line] = edit;
    showValue(line);

    // A list of actions reads better by its numbers than with "Action" on every line.
    const bool isLabelled = !m_input.label().isEmpty()
        || (m_input.roles().size() > 1 && (meaning != Concept::Next || role != FieldRole::Lead));
    QLabel *label = isLabelled ? new Label(name, Tone::Muted) : nullptr;
    m_labels[line] = label;
    if (label) {
        label->setFont(smallFont(font()));
        label->setContentsMargins(4, 5, 6, 0);
        label->setMinimumWidth(fontMetrics().averageCharWidth() * (m_input.label().isEmpty() ? 14 : 18));
        if (meaning == Concept::Next) {
            m_grid->removeWidget(edit);
            QHBoxLayout *blocker = makeRow(nullptr);
            blocker->addWidget(label, 0, Qt::AlignTop);
            blocker->addWidget(edit);
            m_grid->addLayout(blocker, line, FieldColumn, 1, 2);
        } else {
            m_grid->addWidget(label, line, LabelColumn, Qt::AlignTop);
        }
    }

    connect(edit, &FieldEdit::edited, this, [this, edit, role](const Edit &typed) {
        emit edited(m_input.setValue(role, edit->value(), typed.range.start));
    });
    // Queued, so that the field has its new height first.
    connect(
        edit, &QTextEdit::cursorPositionChanged, this, [this, edit] { emit cursorMoved(edit); }, Qt::QueuedConnection);
    connect(edit, &FieldEdit::entered, this, &ItemRow::entered);
    connect(edit, &FieldEdit::left, this, &ItemRow::left);
    connect(edit, &FieldEdit::pushed, this, &ItemRow::pushed);
    connect(edit, &FieldEdit::erased, this, [this, role] {
        if (role == FieldRole::Lead && m_input.isEmpty())
            emit erased();
        else if (role != FieldRole::Lead)
            emit left(-1);
    });
    edit->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(edit, &QWidget::customContextMenuRequested, this,
            [this, edit](QPoint position) { emit menuRequested(edit->mapToGlobal(position)); });
}

void ItemRow::addTrimmings()
{
    QHBoxLayout *gutter = makeRow(nullptr, {0, 4, 0, 0}, 2);
    if (m_trim.ordinal > 0)
        gutter->addWidget(new Label(u" %1."_s.arg(m_trim.ordinal), Tone::Muted));
    else if (!m_trim.isChecked && !m_labels.first() && m_input.isListItem())
        gutter->addWidget(new Label(u" •"_s, Tone::Muted));
    if (m_trim.isChecked) {
        m_checkBox = new QCheckBox;
        m_checkBox->setFocusPolicy(Qt::NoFocus); // The item's menu ticks it from the keyboard.
        m_checkBox->setAccessibleName(Tr::tr("Done"));
        connect(m_checkBox, &QCheckBox::clicked, this, &ItemRow::toggled, Qt::QueuedConnection);
        m_checkBox->setChecked(*m_trim.isChecked);
        gutter->addWidget(m_checkBox);
    }
    m_grid->addLayout(gutter, 0, GutterColumn, Qt::AlignTop);

    m_chips = makeRow(nullptr, {4, 3, 0, 0}, 4);
    const auto addChip = [this](Button *chip) {
        chip->setFocusPolicy(Qt::NoFocus); // The item's menu offers the same from the keyboard.
        m_chips->addWidget(chip);
        return chip;
    };
    const auto openMenu = [this] { emit menuRequested(m_handle->mapToGlobal(m_handle->rect().bottomLeft())); };
    if (m_trim.mark != Mark::None)
        addChip(new Button(nameOf(m_trim.mark), openMenu,
                           m_trim.mark == Mark::Authorization ? Button::Look::AlarmChip : Button::Look::Chip));
    m_ageChip = addChip(new Button(
        {},
        [this] {
            if (m_age && m_age->since)
                emit versionRequested(*m_age->since);
        },
        Button::Look::Chip));
    m_ageChip->installEventFilter(this);
    if (m_trim.offersMigration && !m_input.isRaw())
        m_migrate = addChip(new Button(Tr::tr("Migrate"), [this] { emit migrateRequested(); }, Button::Look::Link));
    m_handle = addChip(new Button(u"⋮"_s, openMenu, Button::Look::Link));
    m_handle->setAccessibleName(Tr::tr("Item menu"));
    m_handle->setToolTip(Tr::tr("Click for the item's menu, or drag to move it"));
    m_handle->installEventFilter(this);
    QSizePolicy policy = m_handle->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_handle->setSizePolicy(policy);
    m_grid->addLayout(m_chips, 0, ChipColumn, Qt::AlignTop);
}

bool ItemRow::rebind(const ItemInput &input, const Trim &trim)
{
    const auto shapeOf = [](const ItemInput &d, const Trim &t) {
        return std::tuple(d.meaning(), d.isRaw(), d.isListItem(), d.label(), t.ordinal, t.isChecked.has_value(), t.mark,
                          t.hasRuleAbove, t.offersMigration);
    };
    if (shapeOf(input, trim) != shapeOf(m_input, m_trim))
        return false;
    m_input = input;
    m_trim = trim;
    showValues();
    return true;
}

void ItemRow::carryOn(const Typing &typing, const Trim &trim)
{
    const FieldCursor &cursor = typing.cursor;
    const FieldRole oldRole = roleOf(focusWidget()).value_or(FieldRole::Lead);
    FieldEdit *old = field(oldRole);
    FieldEdit *kept = typing.input.isRaw() == m_input.isRaw() ? old : nullptr;
    if (const QString value = typing.input.value(cursor.role); kept && kept->value() != value) {
        kept->keepingPreedit([&] {
            kept->setValue(value);
            kept->select({cursor.anchor, cursor.position});
        });
    }
    if (cursor.role == oldRole && rebind(typing.input, trim))
        return;

    QWidgetList oldParts = findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    oldParts.removeOne(kept);
    old->disconnect(this);
    delete layout();
    m_input = typing.input;
    m_trim = trim;
    addParts(kept, m_input.roles().indexOf(cursor.role));
    // A layout would show the new parts only later, and their height is needed now.
    for (QWidget *part : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!part->testAttribute(Qt::WA_WState_ExplicitShowHide))
            part->show();
    }
    if (!kept) {
        field(cursor.role)->select({cursor.anchor, cursor.position});
        if (old == window()->focusWidget())
            field(cursor.role)->setFocus();
    }
    for (QWidget *part : std::as_const(oldParts)) {
        part->hide();
        part->deleteLater();
    }
}

void ItemRow::showValue(qsizetype line)
{
    m_fields[line]->setValue(m_input.value(m_input.roles()[line]));
    m_fields[line]->setPlaceholderText(m_input.hint(m_input.roles()[line]));
}

void ItemRow::showValues()
{
    for (qsizetype line = 0; line < m_fields.size(); ++line) {
        if (m_fields[line])
            showValue(line);
    }
    if (m_checkBox)
        m_checkBox->setChecked(*m_trim.isChecked);
    showOptionalParts();
}

void ItemRow::showOptionalParts()
{
    for (qsizetype i = 1; i < m_fields.size(); ++i) {
        const FieldRole role = m_input.roles()[i];
        const bool isWanted = (!isOptional(role) && !m_input.isEmpty()) || role == m_askedFor;
        const bool isShown = m_isActive || isWanted || !m_input.value(role).isEmpty();
        if (!isShown && !m_fields[i])
            continue;
        field(role)->setVisible(isShown);
        m_labels[i]->setVisible(isShown);
    }
    const bool alwaysShowsAge = m_input.meaning() == Concept::Deltas || m_ageChip->look() == Button::Look::AlarmChip;
    // An ordinary age shows only on hover or focus. Its room is reserved, so that the text does not move then.
    // A doubt takes the age's place.
    const bool hasAge = !m_ageChip->text().isEmpty() && m_doubts.isEmpty();
    const bool hasRoom = hasAge && width() > 5 * m_ageChip->sizeHint().width();
    if (QSizePolicy policy = m_ageChip->sizePolicy(); policy.retainSizeWhenHidden() != hasRoom) {
        policy.setRetainSizeWhenHidden(hasRoom);
        m_ageChip->setSizePolicy(policy);
    }
    m_ageChip->setVisible(alwaysShowsAge ? hasAge : hasRoom && (m_isActive || underMouse()));
    m_handle->setVisible(m_isActive || underMouse());
    if (m_migrate)
        m_migrate->setVisible(!m_input.isEmpty() && !m_hasMigrateFix);
}

void ItemRow::setFindings(const QList<Finding> &findings)
{
    m_askedFor.reset();
    m_hasMigrateFix = std::ranges::find(findings, Rule::DeltaOverdue, &Finding::rule) != findings.end();
    for (qsizetype i = 0; i < m_fields.size(); ++i) {
        QList<FieldEdit::Underline> underlines;
        for (const Finding &finding : findings) {
            if (const Range range = m_input.shownRange(m_input.roles()[i], finding.range); !range.isEmpty())
                underlines.append({range, toneOf(finding.severity)});
            m_askedFor = finding.field ? finding.field : m_askedFor;
        }
        if (m_fields[i])
            m_fields[i]->setUnderlines(underlines);
    }
    QList<Finding> notes;
    m_doubts.clear();
    for (const Finding &finding : findings)
        (finding.evidence ? m_doubts : notes) += finding;
    // An empty field's hint already says what a placeholder's finding would.
    m_notes->setFindings(m_input.isEmpty() && m_input.label().isEmpty() ? QList<Finding>() : notes);
    showDoubts();
    showOptionalParts();
}

// The evidence is in the Catch up panel, so the row only says that there is some.
void ItemRow::showDoubts()
{
    if (!m_doubtChip && m_doubts.isEmpty())
        return;
    if (!m_doubtChip) {
        const auto showEvidence = [this] {
            const Finding doubt = m_doubts.value(0);
            emit fixChosen(doubt,
                           std::ranges::find(doubt.fixes, Fix::Action::CatchUp, &Fix::action) - doubt.fixes.begin());
        };
        m_doubtChip = new Button({}, showEvidence, Button::Look::Chip);
        m_doubtChip->setFocusPolicy(Qt::NoFocus); // From the keyboard, it is in the Quick fix menu.
        m_chips->insertWidget(0, m_doubtChip);
    }
    std::ranges::stable_sort(m_doubts, std::greater(), &Finding::severity);
    const Finding first = m_doubts.value(0);
    m_doubtChip->setText(m_doubts.size() > 1 ? u"%1 +%2"_s.arg(first.title).arg(m_doubts.size() - 1) : first.title);
    m_doubtChip->setLook(first.severity > Severity::Hint ? Button::Look::WarningChip : Button::Look::Chip);
    m_doubtChip->setToolTip(plainToolTip(first.message));
    m_doubtChip->setVisible(!m_doubts.isEmpty());
    showOptionalParts();
}

void ItemRow::setAge(const std::optional<Age> &age)
{
    m_age = age;
    showAgeOn(m_ageChip, age, m_input.meaning());
    showOptionalParts();
}

void ItemRow::setActive(bool isActive)
{
    m_isActive = isActive;
    showOptionalParts();
}

FieldEdit *ItemRow::field(FieldRole role)
{
    const qsizetype line = std::max<qsizetype>(0, m_input.roles().indexOf(role));
    if (!m_fields[line])
        addField(int(line));
    return m_fields[line];
}

bool ItemRow::shows(FieldRole role) const
{
    const FieldEdit *edit = m_fields.value(m_input.roles().indexOf(role));
    return edit && !edit->isHidden();
}

std::optional<FieldRole> ItemRow::roleOf(const QWidget *field) const
{
    const qsizetype index = field ? m_fields.indexOf(field) : -1;
    return index < 0 ? std::nullopt : std::optional(m_input.roles()[index]);
}

bool ItemRow::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_ageChip) {
        // Made only when it is wanted, because the subject has to be masked.
        if (event->type() == QEvent::ToolTip)
            m_ageChip->setToolTip(ageToolTip(m_age.value_or(Age())));
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress)
        m_pressedAt = static_cast<QMouseEvent *>(event)->pos();
    if (event->type() == QEvent::MouseMove && static_cast<QMouseEvent *>(event)->buttons() == Qt::LeftButton
        && (static_cast<QMouseEvent *>(event)->pos() - m_pressedAt).manhattanLength()
            > QApplication::startDragDistance()) {
        m_handle->setDown(false);
        emit dragStarted();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void ItemRow::enterEvent(QEnterEvent *)
{
    showOptionalParts();
}

void ItemRow::leaveEvent(QEvent *)
{
    showOptionalParts();
}

void ItemRow::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width())
        showOptionalParts();
}

ItemRow *rowHolding(QWidget *widget)
{
    while (widget && !qobject_cast<ItemRow *>(widget))
        widget = widget->parentWidget();
    return qobject_cast<ItemRow *>(widget);
}

} // namespace capsule
