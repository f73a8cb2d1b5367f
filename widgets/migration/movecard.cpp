#include "widgets/migration/movecard.h"

#include "model/base/tr.h"
#include "model/migration/decisionrecords.h"
#include "model/migration/targets.h"
#include "model/text/words.h"
#include "widgets/controls/agechip.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/textedit/fieldedit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QComboBox *compactComboBox(const QString &objectName, const QString &accessibleName)
{
    auto *box = new WheelProof<QComboBox>;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

} // namespace

MoveCard::MoveCard(QString key, const MaskedText &shown, const Suggestion &suggestion, QWidget *parent)
    : QWidget(parent)
    , m_key(std::move(key))
    , m_tick(new QCheckBox)
    , m_wording(new FieldEdit)
    , m_age(new Button({}, {}, Button::Look::Chip))
    , m_why(new Label({}, Tone::Muted))
    , m_target(compactComboBox(u"target"_s, Tr::tr("Move to")))
    , m_under(new Label(Tr::tr("under"), Tone::Muted))
    , m_heading(compactComboBox(u"heading"_s, Tr::tr("Under the heading")))
    , m_overlapText(wrappedLabel())
    , m_placeRow(makePlaceRow())
    , m_overlapBox(makeOverlapBox())
{
    m_tick->setObjectName(u"tick"_s);
    m_tick->setAccessibleName(suggestion.passage.isSection ? Tr::tr("Migrate this section")
                                                           : Tr::tr("Migrate this rule"));
    m_tick->setChecked(suggestion.reason == Suggestion::Reason::Delta);
    m_wording->setObjectName(u"wording"_s);
    m_wording->setAccessibleName(Tr::tr("Wording in the canon"));
    m_wording->setValue(shown);
    m_wording->setUndoRedoEnabled(true); // These words are not in the document.
    m_wording->setPlaceholderText(excerpt(*shown, 200));
    m_age->setFocusPolicy(Qt::NoFocus);
    m_age->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_why->setFont(smallFont(font()));
    setFocusProxy(m_tick);

    QHBoxLayout *rule = makeRow(nullptr, {}, 4);
    // Beside the first line of a rule that has several.
    m_tick->setMinimumHeight(fontMetrics().height() + 8);
    rule->addWidget(m_tick, 0, Qt::AlignTop);
    rule->addWidget(m_wording, 1);
    rule->addWidget(m_age);
    rule->addWidget(m_why);
    QVBoxLayout *column = makeColumn(this, {}, 6);
    column->addLayout(rule);
    column->addWidget(m_placeRow);
    column->addWidget(m_overlapBox);
    m_placeRow->hide();
    m_overlapBox->hide();

    connect(m_tick, &QCheckBox::toggled, this, &MoveCard::changed);
    connect(m_wording, &FieldEdit::edited, this, [this] {
        m_move.wording = m_wording->value();
        emit changed();
    });
}

QWidget *MoveCard::makePlaceRow()
{
    auto *place = new QWidget;
    QHBoxLayout *row = makeRow(place, {24, 0, 0, 4}, 8);
    row->addWidget(new Label(Tr::tr("Move to"), Tone::Muted));
    row->addWidget(m_target, 1);
    row->addWidget(m_under);
    row->addWidget(m_heading, 1);
    m_heading->setEditable(true);
    m_heading->setInsertPolicy(QComboBox::NoInsert);
    m_heading->setCompleter(nullptr);
    connect(m_target, &QComboBox::activated, this, &MoveCard::chooseTarget);
    connect(m_heading, &QComboBox::editTextChanged, this, [this](const QString &heading) {
        m_move.heading = heading;
        emit changed();
    });
    return place;
}

Frame *MoveCard::makeOverlapBox()
{
    auto *box = new Frame(Frame::Look::Inset);
    m_overlapText->setObjectName(u"overlap"_s);
    QHBoxLayout *choices = makeRow(nullptr, {}, 8);
    const QList<std::pair<QString, Move::Resolution>> resolutions{
        {Tr::tr("Replace that rule"), Move::Resolution::Replace},
        {Tr::tr("Keep both"), Move::Resolution::KeepBoth},
        {Tr::tr("Drop this one"), Move::Resolution::Drop}};
    for (const auto &[label, resolution] : resolutions) {
        m_resolutions[resolution] = new Button(label, [this, resolution] {
            m_move.resolution = m_move.resolution == resolution ? Move::Resolution::Undecided : resolution;
            emit changed();
        });
        choices->addWidget(m_resolutions[resolution]);
    }
    choices->addStretch(1);
    QVBoxLayout *column = makeColumn(box, {10, 7, 10, 7}, 6);
    column->addWidget(m_overlapText);
    column->addLayout(choices);
    return box;
}

bool MoveCard::isTicked() const
{
    return m_tick->isChecked();
}

void MoveCard::setTicked(bool isTicked)
{
    m_tick->setChecked(isTicked);
}

void MoveCard::forgetTarget()
{
    m_move.target.clear();
    m_move.heading.clear();
    m_move.scopes.clear();
}

void MoveCard::chooseTarget(int index)
{
    const QString target = m_target->itemData(index).toString();
    if (target.isEmpty()) {
        chooseNewRuleFile();
    } else if (target != m_move.target) {
        forgetTarget();
        m_move.target = target;
    }
    emit changed();
}

void MoveCard::chooseNewRuleFile()
{
    askForRuleFile(this, [this](const QString &name, const QStringList &scopes) {
        m_move.target = ruleFileOf(m_root, name);
        m_move.scopes = scopes;
        m_move.heading.clear();
        emit changed();
    });
}

void MoveCard::follow(const Suggestion &suggestion, const std::optional<Age> &age)
{
    const bool isDelta = suggestion.reason == Suggestion::Reason::Delta;
    m_move.passage = suggestion.passage;
    m_reason = isDelta ? QString() : reasonFor(suggestion);
    showAgeOn(m_age, age, Concept::Deltas);
    m_age->setVisible(isDelta && age);
    if (m_why->text().isEmpty())
        showCopy({});
}

void MoveCard::showCopy(const QString &place)
{
    const bool isNews = !place.isEmpty() && !isTicked();
    m_why->setText(isNews ? Tr::tr("already in %1").arg(place.section(u'/', -1)) : m_reason);
    m_why->setTone(isNews ? Tone::Success : Tone::Muted);
}

void MoveCard::showOutcome(const Outcome *outcome, const QStringList &targets, const Canon &canon)
{
    m_root = sourceInCanon(canon) ? canon.folder : canon.root;
    m_placeRow->setVisible(outcome && outcome->kind != Outcome::Kind::Duplicate
                           && outcome->kind != Outcome::Kind::Replaced && outcome->kind != Outcome::Kind::Dropped);
    m_overlapBox->setVisible(outcome && (outcome->overlap || outcome->kind == Outcome::Kind::Refused));
    if (!outcome)
        return;
    showPlace(*outcome, targets, canon);
    showOverlap(*outcome, canon);
}

void MoveCard::showPlace(const Outcome &outcome, const QStringList &targets, const Canon &canon)
{
    const QString records = decisionsFolderOf(canon);
    const QString chosen = outcome.target.startsWith(records) ? records : outcome.target;
    const QSignalBlocker blockTarget(m_target);
    const QSignalBlocker blockHeading(m_heading);
    m_target->clear();
    for (const QString &target : targets.contains(chosen) ? targets : targets + QStringList{chosen})
        m_target->addItem(target == records ? Tr::tr("A decision record") : canon.nameOf(target), target);
    m_target->addItem(Tr::tr("New rule file…"));
    m_target->setCurrentIndex(m_target->findData(chosen));

    m_under->setVisible(chosen != records);
    m_heading->setVisible(chosen != records);
    if (m_heading->hasFocus())
        return;
    m_heading->clear();
    m_heading->addItems(outcome.otherHeadings);
    m_heading->setCurrentIndex(m_heading->findText(outcome.heading));
    m_heading->setEditText(outcome.heading);
    m_heading->lineEdit()->setCursorPosition(0);
}

void MoveCard::showOverlap(const Outcome &outcome, const Canon &canon)
{
    Tone tone = Tone::Error;
    QString text = outcome.reason;
    const bool isCopy = outcome.overlap && outcome.overlap->kind == Overlap::Kind::Duplicate;
    const bool isCopyOutOfReach = isCopy && outcome.kind == Outcome::Kind::Undecided;
    if (outcome.kind != Outcome::Kind::Refused && outcome.overlap) {
        const Overlap &overlap = *outcome.overlap;
        const QStringList sentences{Tr::tr("%1 has this on line %2, so it is only cleared from the capsule."),
                                    Tr::tr("Close to %1, line %2:"), Tr::tr("May contradict %1, line %2:")};
        tone = outcome.kind == Outcome::Kind::Duplicate ? Tone::Success : Tone::Warning;
        if (!isCopyOutOfReach)
            text = sentences.at(int(overlap.kind)).arg(canon.nameOf(overlap.path), QString::number(overlap.line));
        if (overlap.kind != Overlap::Kind::Duplicate)
            text += u" “%1”"_s.arg(excerpt(overlap.text, 300));
    }
    m_overlapBox->setTint(tone);
    m_overlapText->setText(glyphOf(tone) + u' ' + text);
    for (const auto &[resolution, button] : m_resolutions.asKeyValueRange()) {
        const bool isOpen =
            outcome.overlap && !isCopy && (resolution != Move::Resolution::Replace || outcome.overlap->isReplaceable);
        const bool mayDrop = isCopyOutOfReach || outcome.kind == Outcome::Kind::Dropped;
        button->setVisible(isOpen || (resolution == Move::Resolution::Drop && mayDrop));
        button->setLook(resolution == m_move.resolution ? Button::Look::Primary : Button::Look::Normal);
    }
}

} // namespace capsule
