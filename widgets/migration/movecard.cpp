#include "widgets/migration/movecard.h"

#include "model/canon/decisionrecords.h"
#include "model/secrets/redaction.h"
#include "model/text/tr.h"
#include "model/text/words.h"
#include "widgets/common/fieldedit.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QComboBox *compactComboBox(const QString &objectName, const QString &accessibleName)
{
    auto *box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

} // namespace

MoveCard::MoveCard(const QString &text, bool isTicked, QWidget *parent)
    : QFrame(parent)
    , m_itemText(text)
    , m_tick(new QCheckBox)
    , m_wording(new FieldEdit)
    , m_age(makeButton({}, {}, ButtonLook::Chip))
    , m_target(compactComboBox(u"target"_s, Tr::tr("Move to")))
    , m_under(plainLabel(Tr::tr("under"), Tone::Muted))
    , m_heading(compactComboBox(u"heading"_s, Tr::tr("Under the heading")))
    , m_overlapText(wrappedLabel())
    , m_placeRow(makePlaceRow())
    , m_overlapBox(makeOverlapBox())
{
    setLook(this, FrameLook::Card);
    m_tick->setObjectName(u"tick"_s);
    m_tick->setAccessibleName(Tr::tr("Migrate this rule"));
    m_tick->setChecked(isTicked);
    m_wording->setObjectName(u"wording"_s);
    m_wording->setAccessibleName(Tr::tr("Wording in the canon"));
    m_wording->setValue(text);
    m_wording->setUndoRedoEnabled(true); // These words are not in the document.
    m_wording->setPlaceholderText(excerpt(text, 200));
    m_age->setFocusPolicy(Qt::NoFocus);
    m_age->setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusProxy(m_tick);

    QHBoxLayout *rule = makeRow(nullptr, {}, 4);
    rule->addWidget(m_tick);
    rule->addWidget(m_wording, 1);
    rule->addWidget(m_age);
    QVBoxLayout *column = makeColumn(this, {14, 10, 14, 10}, 8);
    column->addLayout(rule);
    column->addWidget(m_placeRow);
    column->addWidget(m_overlapBox);

    connect(m_tick, &QCheckBox::toggled, this, &MoveCard::changed);
    connect(m_wording, &FieldEdit::edited, this, [this] {
        m_move.wording = m_wording->value();
        emit changed();
    });
}

QWidget *MoveCard::makePlaceRow()
{
    auto *place = new QWidget;
    QHBoxLayout *row = makeRow(place, {}, 8);
    row->addWidget(plainLabel(Tr::tr("Move to"), Tone::Muted));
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

QFrame *MoveCard::makeOverlapBox()
{
    QFrame *box = makeFrame(FrameLook::Inset);
    m_overlapText->setObjectName(u"overlap"_s);
    QHBoxLayout *choices = makeRow(nullptr, {}, 8);
    const QList<std::pair<QString, Move::Resolution>> resolutions{
        {Tr::tr("Replace that rule"), Move::Resolution::Replace},
        {Tr::tr("Keep both"), Move::Resolution::KeepBoth},
        {Tr::tr("Drop this one"), Move::Resolution::Drop}};
    for (const auto &[label, resolution] : resolutions) {
        m_resolutions += makeButton(label, [this, resolution] {
            m_move.resolution = m_move.resolution == resolution ? Move::Resolution::Undecided : resolution;
            emit changed();
        });
        m_resolutions.last()->setProperty("resolution", int(resolution));
        choices->addWidget(m_resolutions.last());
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

void MoveCard::tick()
{
    m_tick->setChecked(true);
}

Move MoveCard::moveOf(ItemRef item) const
{
    Move move = m_move;
    move.item = item;
    return move;
}

void MoveCard::chooseTarget(int index)
{
    const QString target = m_target->itemData(index).toString();
    if (target.isEmpty()) {
        askForRuleFile();
    } else if (target != m_move.target) {
        m_move.target = target;
        m_move.heading.clear();
        m_move.scopes.clear();
    }
    emit changed();
}

void MoveCard::askForRuleFile()
{
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("New rule file"));
    auto *name = new QLineEdit;
    name->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"([\w-]+(\.md)?)"_s), name));
    name->setPlaceholderText(u"api"_s);
    auto *scopes = new QLineEdit;
    scopes->setPlaceholderText(u"src/api/**"_s);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    auto *form = new QFormLayout(dialog);
    form->addRow(Tr::tr("&Name in .claude/rules/"), name);
    form->addRow(Tr::tr("Only for these &paths"), scopes);
    form->addRow(
        wrappedLabel(Tr::tr("Separate patterns with spaces. With none, the file is always loaded."), Tone::Muted));
    form->addRow(buttons);
    connect(name, &QLineEdit::textChanged, dialog,
            [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(name->hasAcceptableInput()); });
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, name, scopes] {
        m_move.target = m_root + "/.claude/rules/"_L1 + name->text().section(u'.', 0, 0) + ".md"_L1;
        m_move.scopes = scopes->text().split(QRegularExpression(uR"(,?\s+)"_s), Qt::SkipEmptyParts);
        m_move.heading.clear();
        emit changed();
    });
    dialog->open();
}

void MoveCard::showAge(const std::optional<Age> &age, bool isDelta)
{
    const bool isOld = age && age->versions > 1;
    m_age->setText(
        isOld ? Tr::tr("%1 versions old").arg(QString::number(age->versions) + (age->isAtLeast ? "+"_L1 : ""_L1))
              : Tr::tr("new"));
    setStyleProperty(m_age, "alarm", isOld);
    m_age->setVisible(isDelta && age);
}

void MoveCard::showOutcome(const Outcome *outcome, const QStringList &targets, const Canon &canon)
{
    m_root = canon.root;
    setStyleProperty(this, "current", outcome && outcome->leavesCapsule());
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
    if (outcome.kind != Outcome::Kind::Refused && outcome.overlap) {
        const Overlap &overlap = *outcome.overlap;
        const QStringList sentences{Tr::tr("%1 has this on line %2, so it is only cleared from the capsule."),
                                    Tr::tr("Close to %1, line %2:"), Tr::tr("May contradict %1, line %2:")};
        tone = overlap.kind == Overlap::Kind::Duplicate ? Tone::Success : Tone::Warning;
        text = sentences.at(int(overlap.kind)).arg(canon.nameOf(overlap.path), QString::number(overlap.line));
        if (overlap.kind != Overlap::Kind::Duplicate)
            text += u" “%1”"_s.arg(excerpt(masked(overlap.text), 300));
    }
    setTint(m_overlapBox, tone);
    m_overlapText->setText(glyphOf(tone) + u' ' + masked(text));
    for (QPushButton *button : std::as_const(m_resolutions)) {
        const auto resolution = Move::Resolution(button->property("resolution").toInt());
        const bool isOpen = outcome.overlap && outcome.overlap->kind != Overlap::Kind::Duplicate;
        button->setVisible(isOpen && (resolution != Move::Resolution::Replace || outcome.overlap->isReplaceable));
        setStyleProperty(button, "role", resolution == m_move.resolution ? "primary" : "");
    }
}

} // namespace capsule
