#include "widgets/catchup/catchuppanel.h"

#include "model/base/tr.h"
#include "model/claims/statementedits.h"
#include "model/project/filerole.h"

#include <QKeyEvent>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// More follow as these are dealt with.
constexpr qsizetype mostCards = 40;

QList<Remedy> remediesFor(const Outline &outline, const ReviewEntry &entry)
{
    // Enter chooses the first, so that is never one that deletes.
    const ReviewEntry::Reason &reason = entry.reasons.first();
    QList<Remedy> remedies{Remedy::Edit};
    if (canTickOff(outline, entry.statement))
        remedies.insert(reason.kind == Doubt::Kind::ProbablyDone ? 0 : 1, Remedy::TickOff);
    if (!reason.replacement.isEmpty())
        remedies.prepend(Remedy::Replace);
    if (canRemove(entry.statement))
        remedies += Remedy::Remove;
    return remedies << Remedy::StillTrue;
}

} // namespace

CatchUpPanel::CatchUpPanel(Inspector &inspector, QWidget *parent)
    : QScrollArea(parent)
    , m_inspector(inspector)
    , m_outOfDate(makeColumn(nullptr, {}, 8))
    , m_touched(makeColumn(nullptr, {}, 8))
    , m_endingText(wrappedLabel())
    , m_finish(new Button(
          Tr::tr("Anchor and commit…"), [this] { emit finishRequested(); }, Button::Look::Primary))
    , m_ending(makeEnding())
    , m_fold(new Button(
          {},
          [this] {
              m_showsTouched = !m_showsTouched;
              showReview();
          },
          Button::Look::Link))
    , m_summary(wrappedLabel({}, Tone::Muted))
{
    setObjectName(u"catchUp"_s);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_summary->setFont(smallFont(font()));
    QVBoxLayout *column = scrollingColumn(this, {8, 4, 8, 8}, 8);
    column->addLayout(m_outOfDate);
    column->addWidget(m_ending);
    column->addWidget(m_fold, 0, Qt::AlignLeft);
    column->addLayout(m_touched);
    column->addWidget(m_summary);
    connect(&inspector, &Inspector::inspected, this, &CatchUpPanel::showReview);
}

QWidget *CatchUpPanel::makeEnding()
{
    auto *card = new Flowing<Frame>(Frame::Look::Card);
    QVBoxLayout *column = makeColumn(card, {11, 10, 11, 10}, 8);
    column->addWidget(m_endingText);
    column->addWidget(m_finish);
    column->addWidget(new Button(Tr::tr("Copy update prompt"), [this] { emit updatePromptRequested(); }));
    return card;
}

void CatchUpPanel::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    showReview();
}

QList<ReviewEntry> CatchUpPanel::listedEntries() const
{
    const Review &review = m_inspector.inspection().review;
    return review.outOfDate.mid(0, mostCards) + review.touched.mid(0, m_showsTouched ? mostCards : 0);
}

void CatchUpPanel::showReview()
{
    if (!isVisible())
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    QStringList shown;
    for (const ReviewEntry &entry : listedEntries()) {
        shown << entry.statement.fingerprint << *entry.section;
        for (const ReviewEntry::Reason &reason : entry.reasons)
            shown << reason.title << *reason.message;
    }
    const bool hasChanged = std::exchange(m_shown, shown) != shown;
    // Or the focus would pass to the form as its card goes, and the next key would be typed there.
    if (hasChanged && hadFocus)
        setFocus();
    showSummary();
    if (!hasChanged)
        return;
    showCards();
    if (hadFocus)
        choose(m_current);
}

void CatchUpPanel::showCards()
{
    const Inspection &inspection = m_inspector.inspection();
    const QString current = m_fingerprints.value(m_current);
    clearLayout(m_outOfDate);
    clearLayout(m_touched);
    m_cards.clear();
    m_fingerprints.clear();
    for (const ReviewEntry &entry : listedEntries()) {
        const qsizetype index = m_cards.size();
        const bool isOutOfDate = index < std::min(inspection.review.outOfDate.size(), mostCards);
        auto *card =
            new StatementCard(entry, remediesFor(inspection.outline, entry), isOutOfDate ? Tone::Warning : Tone::Muted);
        (isOutOfDate ? m_outOfDate : m_touched)->addWidget(card);
        card->show();
        connect(card, &StatementCard::focused, this, [this, index] { choose(index); }, Qt::QueuedConnection);
        connect(card, &StatementCard::commitRequested, this, &CatchUpPanel::commitRequested);
        connect(card, &StatementCard::remedyChosen, this,
                [this, fingerprint = entry.statement.fingerprint](Remedy remedy) {
                    emit remedyChosen(fingerprint, remedy);
                });
        m_cards += card;
        m_fingerprints += entry.statement.fingerprint;
    }
    // A card that has been dealt with gives its place to the next.
    if (m_fingerprints.contains(current))
        m_current = m_fingerprints.indexOf(current);
    m_current = std::clamp<qsizetype>(m_current, 0, std::max<qsizetype>(0, m_cards.size() - 1));
    if (!m_cards.isEmpty())
        m_cards[m_current]->setCurrent(true);
}

void CatchUpPanel::showSummary()
{
    const Review &review = m_inspector.inspection().review;
    const Surroundings *surroundings = m_inspector.surroundings();
    const bool hasHead = surroundings && !surroundings->repo.head.id.isEmpty();
    m_ending->setVisible(surroundings && review.outOfDate.isEmpty());
    m_finish->setVisible(hasHead && isCheckedAsCapsule(m_inspector.inspection().outline.reading.path));
    m_endingText->setText(hasHead && review.unknown == 0
                              ? Tr::tr("Git shows nothing here to be out of date. Read the rest, or have your agent "
                                       "do that, before you anchor the file.")
                              : Tr::tr("Git could not check this file in full. Read it yourself, or have your agent "
                                       "do that."));
    m_fold->setText((m_showsTouched ? u"▾ "_s : u"▸ "_s)
                    + Tr::tr("%n more to read again", nullptr, review.touched.size()));
    m_fold->setVisible(!review.touched.isEmpty());

    QStringList sentences;
    if (review.unchanged > 0)
        sentences += Tr::tr("What is named in %n statement(s) is unchanged.", nullptr, review.unchanged);
    if (review.beyondGit > 0)
        sentences += Tr::tr("Git cannot judge %n statement(s).", nullptr, review.beyondGit);
    if (review.unknown > 0)
        sentences += Tr::tr("%n statement(s) could not be checked.", nullptr, review.unknown);
    m_summary->setText(surroundings ? sentences.join(u' ') : Tr::tr("Verifying…"));
}

void CatchUpPanel::enter(std::optional<qsizetype> offset)
{
    const Review &review = m_inspector.currentInspection().review;
    const auto isThere = [&](const ReviewEntry &entry) { return offset && entry.statement.content.touches(*offset); };
    m_showsTouched = m_showsTouched || std::ranges::any_of(review.touched, isThere);
    showReview();
    const QList<ReviewEntry> entries = listedEntries();
    const auto found = std::ranges::find_if(entries, isThere);
    choose(found == entries.end() ? m_current : found - entries.begin());
}

void CatchUpPanel::choose(qsizetype index)
{
    if (const QList<ReviewEntry> entries = listedEntries();
        index >= 0 && index < std::min(m_cards.size(), entries.size())) {
        m_cards[std::exchange(m_current, index)]->setCurrent(false);
        m_cards[index]->setCurrent(true);
        emit statementShown(entries[index].statement.content);
    }
    takeFocus();
}

void CatchUpPanel::takeFocus()
{
    QWidget *target = m_cards.value(m_current);
    if (!target)
        target = m_finish->isVisible() ? static_cast<QWidget *>(m_finish) : this;
    target->setFocus();
    // Once the card has its new height.
    QMetaObject::invokeMethod(target, [this, target] { ensureWidgetVisible(target, 0, 40); }, Qt::QueuedConnection);
}

void CatchUpPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        choose(m_current + (event->key() == Qt::Key_Down ? 1 : -1));
    else
        QScrollArea::keyPressEvent(event);
}

} // namespace capsule
