#include "widgets/diff/changelist.h"

#include "model/base/tr.h"
#include "model/compare/restoring.h"
#include "model/editing/foldedtext.h"
#include "model/editing/itemedits.h"
#include "widgets/controls/parts.h"
#include "widgets/diff/markedlabel.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QSet>
#include <QTimer>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype changesPerPage = 40;
constexpr qsizetype longestShownItem = 4000;

QString shownItem(const Outline &outline, std::optional<ItemRef> ref, std::optional<Range> row)
{
    if (!ref)
        return {};
    if (row)
        return wordsOfRow(outline, *row);
    const QString text = looseItem(outline, *ref).text;
    const QString cut = text.size() > longestShownItem ? cleanedInput(text.left(longestShownItem)) + u'…' : text;
    return outline.item(*ref).isProse() ? FoldedText(cut, 0, 2).shown() : cut;
}

/// The same for a section in both versions.
QString sectionName(const Outline &outline, qsizetype section)
{
    return identityOf(outline, section) + u' ' + outline.sections[section].key;
}

QString sectionName(const Comparison &comparison, const ItemChange &change)
{
    return change.after ? sectionName(comparison.after, change.after->section)
                        : sectionName(comparison.before, change.before->section);
}

} // namespace

ChangeList::ChangeList(QWidget *parent)
    : Pane(Tr::tr("Changes by item"), {0, 0, 4, 12}, parent)
{
    setObjectName(u"changes"_s);
}

void ChangeList::setComparison(const Comparison &comparison, bool offersRestore)
{
    if (m_comparison && m_comparison->before.text == comparison.before.text
        && m_comparison->after.text == comparison.after.text && m_comparison->landed == comparison.landed)
        return;
    m_comparison = comparison;
    m_offers.clear();
    m_offersRestore = offersRestore;
    m_limit = changesPerPage;
    verticalScrollBar()->setValue(0);
    rebuild();
}

void ChangeList::setFilter(std::optional<ItemChange::Kind> kind)
{
    if (std::exchange(m_filter, kind) != kind)
        rebuild();
}

qsizetype ChangeList::countOf(ItemChange::Kind kind) const
{
    qsizetype count = 0;
    if (m_comparison) {
        for (const ItemChange &change : m_comparison->changes)
            count += rowsOf(change, kind).size();
    }
    return count;
}

/// The changed rows of a table. Anything else is one row, with no lines.
QList<RowChange> ChangeList::rowsOf(const ItemChange &change, std::optional<ItemChange::Kind> filter) const
{
    QList<RowChange> rows = diffRows(m_comparison->before, m_comparison->after, change);
    if (rows.isEmpty() || rows.size() > changesPerPage)
        rows = {{change.kind}};
    rows.removeIf([&](const RowChange &row) {
        return filter && filter != (row.kind == ItemChange::Kind::Moved ? ItemChange::Kind::Edited : row.kind);
    });
    return rows;
}

void ChangeList::setSought(const QString &text)
{
    if (std::exchange(m_sought, text) != text)
        rebuild();
}

void ChangeList::setPresent(const Outline &present)
{
    m_present = present;
    showOffers();
}

// In place, so that neither the list nor the focus jumps after a restore.
void ChangeList::showOffers()
{
    for (const auto &[item, row, button, remark] : std::as_const(m_offers)) {
        const bool isHeld =
            row ? holdsRow(m_present, m_comparison->before, *row) : holdsItem(m_present, m_comparison->before, item);
        button->setText(isHeld ? Tr::tr("In the editor") : Tr::tr("Restore"));
        button->setEnabled(!isHeld);
        if (remark)
            remark->setVisible(!isHeld);
    }
}

bool ChangeList::isSought(const ItemChange &change) const
{
    const auto holdsIt = [this](const Outline &outline, ItemRef ref) {
        return outline.textOf(outline.item(ref).body) == m_sought;
    };
    return !m_sought.isEmpty()
        && ((change.before && holdsIt(m_comparison->shownBefore, *change.before))
            || (change.after && holdsIt(m_comparison->shownAfter, *change.after)));
}

void ChangeList::setMessage(const QString &message)
{
    m_comparison.reset();
    m_offers.clear();
    clearLayout(column());
    column()->addWidget(wrappedLabel(message, Tone::Muted));
}

void ChangeList::changeEvent(QEvent *event)
{
    Pane::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_comparison && m_isDark != isDarkTheme())
        QMetaObject::invokeMethod(this, &ChangeList::rebuild, Qt::QueuedConnection);
}

void ChangeList::rebuild()
{
    m_isStale = !isVisible();
    if (!m_comparison || m_isStale)
        return;
    // Each widget that is shown in a visible parent lays the whole column out again.
    widget()->hide();
    m_isDark = isDarkTheme();
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    m_offers.clear();
    clearLayout(column());
    QList<ItemChange> changes = m_comparison->changes;
    changes.removeIf([this](const ItemChange &change) { return m_filter && rowsOf(change, m_filter).isEmpty(); });
    const auto sought = std::ranges::find_if(changes, [this](const ItemChange &change) { return isSought(change); });
    if (sought != changes.end())
        m_limit = std::max(m_limit, sought - changes.begin() + 1);
    QHash<QString, QVBoxLayout *> cards;
    for (const ItemChange &change : changes.mid(0, m_limit)) {
        QVBoxLayout *&card = cards[sectionName(*m_comparison, change)];
        if (!card)
            card = addCard(change);
        addChange(card, change);
    }
    if (changes.size() > m_limit) {
        column()->addWidget(new Button(Tr::tr("Show more (%1 left)").arg(changes.size() - m_limit), [this] {
            m_limit += 2 * changesPerPage;
            rebuild();
        }));
    }
    addUnchangedNote();
    showOffers();
    widget()->show();
}

void ChangeList::showEvent(QShowEvent *event)
{
    Pane::showEvent(event);
    if (m_isStale)
        rebuild();
}

QVBoxLayout *ChangeList::addCard(const ItemChange &first)
{
    const bool isHeadline = first.meaning == Concept::Mission && first.kind == ItemChange::Kind::Edited;
    auto *frame = new Frame(Frame::Look::Card);
    frame->setMarked(isHeadline);
    QVBoxLayout *card = makeColumn(frame, {14, 10, 14, 12}, 4);
    QHBoxLayout *heading = makeRow(nullptr, {0, 0, 0, 2});
    const QString title = first.after ? m_comparison->shownAfter->nameOf(first.after->section)
                                      : m_comparison->shownBefore->nameOf(first.before->section);
    heading->addWidget(isHeadline ? captionLabel(Tr::tr("The mission changed")) : titleLabel(title), 1);

    const Outline &before = m_comparison->before;
    const QString name = sectionName(*m_comparison, first);
    std::optional<qsizetype> old;
    if (first.before && first.kind != ItemChange::Kind::Moved)
        old = first.before->section;
    for (qsizetype s = 0; s < before.sections.size() && !old; ++s) {
        if (sectionName(before, s) == name && !before.sections[s].isSuperseded)
            old = s;
    }
    if (m_offersRestore && old && !isHeadline && !before.text.isEmpty()) {
        auto *restore = new Button(
            Tr::tr("Restore the section"), [this, section = *old] { emit sectionRestoreRequested(section); },
            Button::Look::Link);
        restore->setToolTip(Tr::tr("Put this section in the editor as it was in the older version"));
        heading->addWidget(restore);
    }
    card->addLayout(heading);
    column()->addWidget(frame);
    return card;
}

void ChangeList::addChange(QVBoxLayout *card, const ItemChange &change)
{
    for (const RowChange &row : rowsOf(change, m_filter)) {
        if (!row.before && !row.after) {
            card->addWidget(makeChangeRow(change, {}));
            continue;
        }
        card->addWidget(makeChangeRow({row.kind, change.meaning, row.before ? change.before : std::nullopt,
                                       row.after ? change.after : std::nullopt},
                                      row));
    }
}

Button *ChangeList::makeOffer(const ItemChange &change, std::optional<Range> row, QWidget *remark)
{
    const auto restore = [this, ref = *change.before, row] {
        if (row)
            emit rowRestoreRequested(*row);
        else
            emit itemRestoreRequested(ref);
    };
    auto *button = new Button(Tr::tr("Restore"), restore,
                              change.kind == ItemChange::Kind::Removed ? Button::Look::Normal : Button::Look::Link);
    button->setObjectName("restore."_L1 + idOf(change.meaning));
    m_offers.append({*change.before, row, button, change.after ? nullptr : remark});
    return button;
}

QWidget *ChangeList::makeChangeRow(const ItemChange &change, const std::optional<RowChange> &tableRow)
{
    const bool isHeadline = change.meaning == Concept::Mission && change.kind == ItemChange::Kind::Edited;
    const RowChange lines = tableRow.value_or(RowChange());
    static const QList<std::pair<QString, Tone>> looks{
        {u"−"_s, Tone::Error}, {u"+"_s, Tone::Success}, {u"~"_s, Tone::Accent}, {u"→"_s, Tone::Accent}};
    const auto &[glyph, tone] = looks.at(int(change.kind));
    const MaskedText before = m_comparison->shownBefore.map(
        [&](const Outline &outline) { return shownItem(outline, change.before, lines.before); });
    const MaskedText after = m_comparison->shownAfter.map(
        [&](const Outline &outline) { return shownItem(outline, change.after, lines.after); });
    const bool isReworded = change.before && change.after && !change.isNewFirstAction;

    const MaskedText &shown = change.after ? after : before;
    auto *text = new MarkedLabel(isReworded ? before : shown, shown);
    const Item &item =
        change.after ? m_comparison->after.item(*change.after) : m_comparison->before.item(*change.before);
    if (tableRow || item.isProse()) {
        text->setFont(scaledFont(font(), isHeadline ? 1.2 : 1));
    } else {
        text->setFont(smallFont(codeFont()));
        text->setVerbatim();
    }

    auto *frame = new Frame(Frame::Look::Inset);
    QHBoxLayout *row = makeRow(frame, isHeadline ? QMargins() : QMargins(10, 6, 8, 6), 10);
    if (isSought(change)) {
        frame->setMarked(true);
        QTimer::singleShot(0, frame, [this, frame] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            if (frame->isVisible())
                ensureWidgetVisible(frame, 0, viewport()->height() / 3);
        });
    }
    if (!isHeadline) {
        frame->setTint(tone == Tone::Accent ? Tone::Muted : tone);
        row->addWidget(new Label(glyph, tone));
    }
    QVBoxLayout *words = makeColumn(nullptr, {}, 2);
    words->addWidget(text);
    QWidget *remark = makeRemark(change);
    if (remark)
        words->addWidget(remark);
    row->addLayout(words, 1);
    const bool isRestorable = change.kind == ItemChange::Kind::Removed ? !m_comparison->landed.contains(*change.before)
                                                                       : change.kind == ItemChange::Kind::Edited;
    if (m_offersRestore && isRestorable)
        row->addWidget(makeOffer(change, lines.before, remark));
    return frame;
}

QWidget *ChangeList::makeRemark(const ItemChange &change) const
{
    const auto remark = [](Tone tone, const QString &text) { return wrappedLabel(glyphOf(tone) + u' ' + text, tone); };
    if (change.isNewFirstAction)
        return wrappedLabel(Tr::tr("Now the first action"), Tone::Accent);
    if (change.kind == ItemChange::Kind::Moved)
        return wrappedLabel(
            Tr::tr("Moved from %1").arg(m_comparison->shownBefore->nameOf(change.before->section).left(40)),
            Tone::Accent);
    if (change.kind != ItemChange::Kind::Removed || !m_offersRestore)
        return nullptr;
    if (change.meaning == Concept::DeadEnds)
        return remark(Tone::Warning, Tr::tr("A lost dead end gets tried again"));
    if (change.meaning == Concept::Decisions)
        return remark(Tone::Warning, Tr::tr("A lost decision gets debated again"));
    if (change.meaning != Concept::Deltas)
        return nullptr;
    const QString canon = m_comparison->landed.value(*change.before);
    return canon.isEmpty() ? remark(Tone::Warning, Tr::tr("Lost: not in the canon"))
                           : remark(Tone::Success, Tr::tr("Moved to %1").arg(canon));
}

void ChangeList::addUnchangedNote()
{
    if (m_comparison->changes.isEmpty()) {
        const bool isSame = m_comparison->lines->lines.isEmpty();
        column()->addWidget(wrappedLabel(isSame ? Tr::tr("The two are the same.")
                                                : Tr::tr("No item changed: only order, layout or headings did."),
                                         Tone::Muted));
        return;
    }
    QSet<QString> unchanged;
    for (qsizetype s = 1; s < m_comparison->after.sections.size(); ++s)
        unchanged += sectionName(m_comparison->after, s);
    for (const ItemChange &change : std::as_const(m_comparison->changes)) {
        if (change.after)
            unchanged -= sectionName(m_comparison->after, change.after->section);
        if (change.before)
            unchanged -= sectionName(m_comparison->before, change.before->section);
    }
    if (!unchanged.isEmpty())
        column()->addWidget(new Label(Tr::tr("%n section(s) unchanged", nullptr, unchanged.size()), Tone::Muted));
}

} // namespace capsule
