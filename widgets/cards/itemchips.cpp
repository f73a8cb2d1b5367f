#include "widgets/cards/itemchips.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "widgets/controls/agechip.h"

#include <QApplication>
#include <QMouseEvent>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString ageToolTip(const Age &age)
{
    if (!age.since)
        return {};
    return plainToolTip(Tr::tr("Here since “%1”, %2. Click to see that version.")
                            .arg(masked(age.since->commit.subject), timeAgo(age.since->commit.date)));
}

void keepRoomWhenHidden(QWidget *chip, bool keepsRoom)
{
    if (QSizePolicy policy = chip->sizePolicy(); policy.retainSizeWhenHidden() != keepsRoom) {
        policy.setRetainSizeWhenHidden(keepsRoom);
        chip->setSizePolicy(policy);
    }
}

} // namespace

ItemChips::ItemChips(Concept meaning, Mark mark, bool offersMigration, QWidget *parent)
    : QWidget(parent)
    , m_meaning(meaning)
    , m_row(makeRow(this, {4, 3, 0, 0}, 4))
{
    const auto openMenu = [this] { emit menuRequested(m_handle->mapToGlobal(m_handle->rect().bottomLeft())); };
    const auto showVersion = [this] {
        if (m_age && m_age->since)
            emit versionRequested(*m_age->since);
    };
    if (mark != Mark::None)
        addChip(new Button(nameOf(mark), openMenu,
                           mark == Mark::Authorization ? Button::Look::AlarmChip : Button::Look::Chip));
    m_ageChip = addChip(new Button({}, showVersion, Button::Look::Chip));
    m_ageChip->installEventFilter(this);
    if (offersMigration)
        m_migrate = addChip(new Button(Tr::tr("Migrate"), [this] { emit migrateRequested(); }, Button::Look::Link));
    m_handle = addChip(new Button(u"⋮"_s, openMenu, Button::Look::Link));
    m_handle->setAccessibleName(Tr::tr("Item menu"));
    m_handle->setToolTip(Tr::tr("Click for the item's menu, or drag to move it"));
    m_handle->installEventFilter(this);
    keepRoomWhenHidden(m_handle, true);
}

Button *ItemChips::addChip(Button *chip, int index)
{
    chip->setFocusPolicy(Qt::NoFocus);
    m_row->insertWidget(index, chip);
    return chip;
}

void ItemChips::setDoubts(const QList<Finding> &doubts)
{
    m_doubts = doubts;
    if (!m_doubtChip && m_doubts.isEmpty())
        return;
    if (!m_doubtChip) {
        const auto showEvidence = [this] {
            const Finding doubt = m_doubts.value(0);
            emit fixChosen(doubt,
                           std::ranges::find(doubt.fixes, Fix::Action::CatchUp, &Fix::action) - doubt.fixes.begin());
        };
        m_doubtChip = addChip(new Button({}, showEvidence, Button::Look::Chip), 0);
    }
    std::ranges::stable_sort(m_doubts, std::greater(), &Finding::severity);
    const Finding first = m_doubts.value(0);
    m_doubtChip->setText(m_doubts.size() > 1 ? u"%1 +%2"_s.arg(first.title).arg(m_doubts.size() - 1) : first.title);
    m_doubtChip->setLook(first.severity > Severity::Hint ? Button::Look::WarningChip : Button::Look::Chip);
    m_doubtChip->setToolTip(plainToolTip(first.message));
    m_doubtChip->setVisible(!m_doubts.isEmpty());
}

void ItemChips::setAge(const std::optional<Age> &age)
{
    m_age = age;
    showAgeOn(m_ageChip, age, m_meaning);
}

void ItemChips::showFor(int rowWidth, bool isAttended, bool canMigrate)
{
    // A doubt takes the age's place.
    const bool hasAge = !m_ageChip->text().isEmpty() && m_doubts.isEmpty();
    const bool alwaysShowsAge = m_meaning == Concept::Deltas || m_ageChip->look() == Button::Look::AlarmChip;
    // Its room is reserved, so that the text does not move when it shows.
    const bool hasRoom = hasAge && rowWidth > 5 * m_ageChip->sizeHint().width();
    keepRoomWhenHidden(m_ageChip, hasRoom);
    m_ageChip->setVisible(alwaysShowsAge ? hasAge : hasRoom && isAttended);
    m_handle->setVisible(isAttended);
    if (m_migrate)
        m_migrate->setVisible(canMigrate);
}

bool ItemChips::eventFilter(QObject *watched, QEvent *event)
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

} // namespace capsule
