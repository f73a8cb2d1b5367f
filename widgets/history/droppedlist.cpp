#include "widgets/history/droppedlist.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"
#include "widgets/diff/markedlabel.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype droppedPerPage = 40;

} // namespace

DroppedList::DroppedList(QWidget *parent)
    : Pane(Tr::tr("Dropped"), {0, 0, 4, 12}, parent)
{
    setObjectName(u"dropped"_s);
}

void DroppedList::setMessage(const QString &message)
{
    m_items.clear();
    m_buttons.clear();
    m_more = nullptr;
    clearLayout(column());
    column()->addWidget(wrappedLabel(message, Tone::Muted));
}

void DroppedList::setItems(const QList<DroppedItem> &items)
{
    setMessage(items.isEmpty()
                   ? Tr::tr("No decision, dead end or rule was found missing. “By item” shows all other removals.")
                   : Tr::tr("These decisions, dead ends and rules left the file, and are not in the canon either."));
    m_items = items;
    showMore();
}

void DroppedList::showMore()
{
    if (Button *more = std::exchange(m_more, nullptr)) {
        more->hide();
        more->deleteLater();
    }
    for (const DroppedItem &item : m_items.mid(m_buttons.size(), droppedPerPage)) {
        auto *card = new Frame(Frame::Look::Card);
        QHBoxLayout *row = makeRow(card, {14, 8, 10, 8}, 10);
        QVBoxLayout *words = makeColumn(nullptr, {}, 2);
        words->addWidget(new MarkedLabel(item.text, item.text));
        words->addWidget(wrappedLabel(
            Tr::tr("%1 · dropped %2, in %3").arg(nameOf(item.meaning), dayOf(item.went.commit.date), item.went.label()),
            item.meaning == Concept::DeadEnds ? Tone::Warning : Tone::Muted));
        row->addLayout(words, 1);
        m_buttons += new Button(Tr::tr("Restore"), [this, item] { emit restoreRequested(item); });
        row->addWidget(m_buttons.last());
        column()->addWidget(card);
    }
    if (const qsizetype left = m_items.size() - m_buttons.size(); left > 0) {
        m_more = new Button(Tr::tr("Show more (%1 left)").arg(left), [this] { showMore(); });
        column()->addWidget(m_more);
    }
}

void DroppedList::setPresent(const Outline &present)
{
    for (qsizetype i = 0; i < m_buttons.size(); ++i) {
        const bool isHeld = m_items[i].isHeldBy(present);
        m_buttons[i]->setText(isHeld ? Tr::tr("In the editor") : Tr::tr("Restore"));
        m_buttons[i]->setEnabled(!isHeld);
    }
}

} // namespace capsule
