#include "widgets/cards/itemrow.h"

#include "model/base/tr.h"

#include <QCheckBox>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

enum Column { GutterColumn, LabelColumn, FieldColumn, ChipColumn };

constexpr int changeBarWidth = 3;

/// Those that lie in an item, counted from its start.
template <typename Ranged>
QList<Ranged> thoseWithin(Range item, const QList<Ranged> &all)
{
    QList<Ranged> within;
    for (Ranged each : all) {
        if (!each.range.overlaps(item))
            continue;
        each.range = each.range.shifted(-item.start);
        within += each;
    }
    return within;
}

} // namespace

ItemRow::ItemRow(ItemInput input, const Trim &trim, QWidget *parent)
    : Flowing(parent)
    , m_input(std::move(input))
    , m_trim(trim)
{
    addParts();
}

void ItemRow::addParts(FieldEdit *kept, qsizetype keptLine)
{
    m_kind = fieldKindFor(m_input);
    m_grid = new QGridLayout;
    m_fields.fill(nullptr, m_input.roles().size());
    m_labels.fill(nullptr, m_input.roles().size());
    m_notes = new FindingNotes(this);
    m_table = nullptr;
    QVBoxLayout *column = makeColumn(this, {changeBarWidth + 1, 0, 0, 0}, 3);
    if (m_trim.hasRuleAbove && !m_input.isRaw())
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
    showValues();
}

void ItemRow::addField(int line, FieldEdit *kept)
{
    const FieldRole role = m_input.roles()[line];
    const Concept meaning = m_input.meaning();
    if (const auto cells = m_kind == FieldEdit::Kind::Cell ? TableInput::of(m_input.value(role)) : std::nullopt) {
        m_table = new TableGrid(*cells, this);
        m_grid->addWidget(m_table, line, FieldColumn);
        m_fields[line] = m_table->editor();
        connect(m_table, &TableGrid::edited, this, [this](qsizetype offset) {
            emit edited(m_input.setValue(FieldRole::Lead, m_table->input().text(), offset));
        });
        connectField(m_table->editor(), role);
        return;
    }
    FieldEdit *edit = kept ? kept : new FieldEdit(m_kind, this);
    edit->setObjectName(idOf(meaning) + u'.' + writtenLabel(meaning, role));
    edit->setAccessibleName(m_input.label().isEmpty() ? fieldName(meaning, role) : m_input.label());
    if (meaning == Concept::Mission && !m_input.isRaw())
        edit->setFont(scaledFont(font(), 1.15));
    else if (kept && !m_input.isRaw())
        edit->setFont(QFont());
    m_grid->addWidget(edit, line, FieldColumn, 1, line == 0 ? 1 : 2);
    m_fields[line] = edit;
    showValue(line);
    if (!m_input.label().isEmpty() || line > 0 || (m_trim.namesLead && !m_input.isRaw()))
        addLabel(line);
    connect(edit, &FieldEdit::edited, this, [this, edit, role](const Edit &typed) {
        emit edited(m_input.setValue(role, edit->value(), typed.range.start));
    });
    connectField(edit, role);
}

void ItemRow::addLabel(int line)
{
    FieldEdit *edit = m_fields[line];
    auto *label = new Label(edit->accessibleName(), Tone::Muted);
    m_labels[line] = label;
    label->setFont(smallFont(font()));
    label->setContentsMargins(4, 5, 6, 0);
    label->setMinimumWidth(fontMetrics().averageCharWidth() * (m_input.label().isEmpty() ? 14 : 18));
    if (line == 0 || m_trim.namesLead) {
        m_grid->addWidget(label, line, LabelColumn, Qt::AlignTop);
        return;
    }
    m_grid->removeWidget(edit);
    QHBoxLayout *beneath = makeRow(nullptr);
    beneath->addWidget(label, 0, Qt::AlignTop);
    beneath->addWidget(edit);
    m_grid->addLayout(beneath, line, FieldColumn, 1, 2);
}

void ItemRow::connectField(FieldEdit *edit, FieldRole role)
{
    // Queued, so that the field has its new height first.
    connect(
        edit, &QTextEdit::cursorPositionChanged, this, [this, edit] { emit cursorMoved(edit); }, Qt::QueuedConnection);
    connect(edit, &FieldEdit::entered, this, &ItemRow::entered);
    connect(edit, &FieldEdit::left, this, &ItemRow::left);
    connect(edit, &FieldEdit::pushed, this, &ItemRow::pushed);
    connect(edit, &FieldEdit::nested, this, &ItemRow::nested);
    connect(edit, &FieldEdit::itemsPasted, this, &ItemRow::itemsPasted);
    connect(edit, &FieldEdit::linkActivated, this, &ItemRow::linkActivated);
    connect(edit, &FieldEdit::erased, this, [this, role] {
        if (role == FieldRole::Lead)
            emit erased();
        else
            emit left(-1);
    });
    edit->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(edit, &QWidget::customContextMenuRequested, this,
            [this, edit](QPoint position) { emit menuRequested(edit->mapToGlobal(position)); });
}

void ItemRow::addTrimmings()
{
    QHBoxLayout *gutter = makeRow(nullptr, {m_input.isListItem() && !m_labels.first() ? 4 : 0, 5, 0, 0}, 2);
    m_marker = m_input.isListItem() ? new Label({}, Tone::Muted) : nullptr;
    if (m_marker)
        gutter->addWidget(m_marker);
    m_checkBox = m_trim.isChecked ? new QCheckBox : nullptr;
    if (m_checkBox) {
        m_checkBox->setFocusPolicy(Qt::NoFocus); // The item's menu ticks it from the keyboard.
        m_checkBox->setAccessibleName(Tr::tr("Done"));
        connect(m_checkBox, &QCheckBox::clicked, this, &ItemRow::toggled, Qt::QueuedConnection);
        gutter->addWidget(m_checkBox);
    }
    m_grid->addLayout(gutter, 0, GutterColumn, Qt::AlignTop);

    m_chips = new ItemChips(m_input.meaning(), m_trim.mark, m_trim.offersMigration && !m_input.isRaw(), this);
    m_grid->addWidget(m_chips, 0, ChipColumn, Qt::AlignTop);
    connect(m_chips, &ItemChips::menuRequested, this, &ItemRow::menuRequested);
    connect(m_chips, &ItemChips::dragStarted, this, &ItemRow::dragStarted);
    connect(m_chips, &ItemChips::migrateRequested, this, &ItemRow::migrateRequested);
    connect(m_chips, &ItemChips::versionRequested, this, &ItemRow::versionRequested);
    connect(m_chips, &ItemChips::fixChosen, this, &ItemRow::fixChosen);
}

bool ItemRow::rebind(const ItemInput &input, const Trim &trim)
{
    const auto shapeOf = [](const ItemInput &d, const Trim &t) {
        return std::tuple(d.meaning(), d.isListItem(), d.label(), t.isChecked.has_value(), t.mark, t.hasRuleAbove,
                          t.namesLead, t.offersMigration);
    };
    if (fieldKindFor(input) != m_kind || (!m_table && shapeOf(input, trim) != shapeOf(m_input, m_trim)))
        return false;
    m_input = input;
    m_trim = trim;
    showValues();
    return true;
}

void ItemRow::carryOn(const Typing &typing, const Trim &trim)
{
    const FieldCursor &cursor = typing.cursor;
    const QString value = typing.input.value(cursor.role);
    const FieldRole oldRole = roleOf(focusWidget()).value_or(FieldRole::Lead);
    FieldEdit *old = field(oldRole);
    FieldEdit *kept = fieldKindFor(typing.input) == m_kind ? old : nullptr;
    if (const auto cells = kept && m_table ? TableInput::of(value) : std::nullopt) {
        m_table->setInput(*cells, {cursor.anchor, cursor.position});
    } else if (kept && kept->value() != value) {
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
    showNewChildren(this);
    if (!kept) {
        select(cursor.role, {cursor.anchor, cursor.position});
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
    const FieldRole role = m_input.roles()[line];
    if (!m_table) {
        m_fields[line]->setValue(m_input.value(role));
        m_fields[line]->setPlaceholderText(m_input.hint(role));
    } else if (const std::optional<TableInput> cells = TableInput::of(m_input.value(role))) {
        m_table->setInput(*cells, m_table->selection());
    }
}

void ItemRow::showValues()
{
    for (qsizetype line = 0; line < m_fields.size(); ++line) {
        if (m_fields[line])
            showValue(line);
    }
    if (m_marker) {
        const bool needsBullet = !m_checkBox && !m_labels.first();
        const QString number = m_input.number();
        m_marker->setText(number.isEmpty() && needsBullet ? u" • "_s : number);
    }
    if (m_checkBox)
        m_checkBox->setChecked(*m_trim.isChecked);
    showOptionalParts();
}

// A click opens no field, or the rows below would move under the mouse. A new item offers them all.
void ItemRow::showOptionalParts()
{
    const bool isNew = m_isActive && !m_input.isEmpty() && (m_trim.isPending || !m_input.filler().isEmpty());
    for (qsizetype i = 1; i < m_fields.size(); ++i) {
        const FieldRole role = m_input.roles()[i];
        const bool isWanted = (!isOptional(role) && !m_input.isEmpty() && m_trim.namesLead) || role == m_askedFor
            || role == focusedRole();
        const bool isShown = isNew || isWanted || !m_input.value(role).isEmpty();
        if (!isShown && !m_fields[i])
            continue;
        field(role)->setVisible(isShown);
        m_labels[i]->setVisible(isShown);
    }
    m_chips->showFor(m_table ? 0 : width(), m_isActive || underMouse(), !m_input.isEmpty() && !m_hasMigrateFix);
}

void ItemRow::setFindings(const QList<Finding> &findings)
{
    m_askedFor.reset();
    m_hasMigrateFix = std::ranges::contains(findings, Rule::DeltaOverdue, &Finding::rule);
    m_underlines.clear();
    QList<Finding> notes;
    QList<Finding> doubts;
    for (const Finding &finding : findings) {
        m_underlines.append({finding.range.shifted(-m_input.range().start), toneOf(finding.severity)});
        m_askedFor = finding.field ? finding.field : m_askedFor;
        (finding.evidence ? doubts : notes) += finding;
    }
    // An empty field's hint already says what a placeholder's finding would.
    m_notes->setFindings(m_input.isEmpty() && m_input.label().isEmpty() ? QList<Finding>() : notes);
    m_chips->setDoubts(doubts);
    showOptionalParts();
    showHighlights();
}

void ItemRow::setMatches(const QList<Highlight> &matches)
{
    m_matches = thoseWithin(m_input.range(), matches);
    showHighlights();
}

void ItemRow::showHighlights()
{
    for (qsizetype i = 0; i < m_fields.size(); ++i) {
        QList<Highlight> shown;
        for (Highlight highlight : m_matches + m_underlines) {
            highlight.range = m_input.shownRange(m_input.roles()[i], highlight.range.shifted(m_input.range().start));
            if (!highlight.range.isEmpty())
                shown += highlight;
        }
        if (m_table)
            m_table->setHighlights(shown);
        else if (m_fields[i])
            m_fields[i]->setHighlights(shown);
    }
}

void ItemRow::setChanges(const QList<ChangedLine> &changes)
{
    const QList<ChangedLine> own = thoseWithin(m_input.range(), changes);
    if (std::exchange(m_changes, own) != own)
        update(0, 0, changeBarWidth, height());
}

void ItemRow::setAge(const std::optional<Age> &age)
{
    m_chips->setAge(age);
    showOptionalParts();
}

void ItemRow::setActive(bool isActive)
{
    m_isActive = isActive;
    for (FieldEdit *edit : std::as_const(m_fields)) {
        if (edit)
            edit->setMarkers(isActive && edit == window()->focusWidget() ? Markers::Shown : Markers::Hidden);
    }
    showOptionalParts();
}

void ItemRow::setSelected(bool isSelected)
{
    if (std::exchange(m_isSelected, isSelected) != isSelected)
        update();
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

FieldCursor ItemRow::cursorIn(FieldRole role)
{
    const QTextCursor cursor = field(role)->textCursor();
    const Range selection = m_table ? m_table->selection() : Range{cursor.anchor(), cursor.position()};
    return {role, selection.start, selection.end};
}

void ItemRow::select(FieldRole role, Range range)
{
    if (m_table) {
        m_table->select(range);
        return;
    }
    field(role)->select(range);
    field(role)->show();
    if (QLabel *label = m_labels.value(m_input.roles().indexOf(role)))
        label->show();
}

bool ItemRow::event(QEvent *event)
{
    const auto *resize = dynamic_cast<QResizeEvent *>(event);
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave
        || (resize && resize->size().width() != resize->oldSize().width()))
        showOptionalParts();
    return QWidget::event(event);
}

void ItemRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_isSelected)
        paintBox(painter, rect(), 5, tintOf(Tone::Accent), colorOf(Tone::Accent));
    for (const ChangedLine &change : std::as_const(m_changes)) {
        const QRect beside =
            m_table ? m_table->rectOfRowAt(change.range.start).translated(m_table->pos()) : m_grid->geometry();
        painter.fillRect(0, beside.top() + 2, changeBarWidth, beside.height() - 4, colorOf(toneOf(change.cause)));
    }
}

ItemRow *rowHolding(QWidget *widget)
{
    while (widget && !qobject_cast<ItemRow *>(widget))
        widget = widget->parentWidget();
    return qobject_cast<ItemRow *>(widget);
}

} // namespace capsule
