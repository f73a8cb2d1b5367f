#include "widgets/cards/cardheading.h"

#include "model/base/tr.h"
#include "model/editing/iteminput.h"
#include "model/outline/spans.h"
#include "model/text/words.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString remarkOn(const Outline &outline, qsizetype index, bool isFolded)
{
    const Section &section = outline.sections[index];
    if (isFolded) {
        qsizetype items = 0;
        for (qsizetype s = index; s < outline.endOfFamily(index); ++s)
            items += outline.sections[s].items.size();
        return Tr::tr("%n item(s)", nullptr, items);
    }
    if (section.isSuperseded)
        return Tr::tr("older entry");
    const bool tellsMeaning = !section.slot && section.meaning != Concept::Other && !section.inheritsMeaning
        && index > 0 && nameOf(section.meaning).compare(section.title, Qt::CaseInsensitive) != 0;
    return tellsMeaning ? nameOf(section.meaning) : QString();
}

/// For the words of the protocol that a newcomer would not know.
QString explanationOf(Concept meaning)
{
    switch (meaning) {
    case Concept::OpenLoops:
        return Tr::tr("Work that was begun and is not finished");
    case Concept::DeadEnds:
        return Tr::tr("What was tried and ruled out, so that nobody tries it again");
    case Concept::Deltas:
        return Tr::tr("New rules that wait to be moved to the standing instructions, such as CLAUDE.md");
    case Concept::State:
        return Tr::tr("What is true now, and cannot be found out in seconds");
    default:
        return {};
    }
}

qreal titleScaleOf(const Outline &outline, qsizetype section)
{
    if (section == 0)
        return 1.35;
    return outline.sections[section].parent > 0 ? 1 : 1.18;
}

} // namespace

CardHeading::CardHeading(QWidget *parent)
    : Flowing(parent)
    , m_foldButton(new Button(
          {}, [this] { emit foldRequested(); }, Button::Look::Link))
    , m_title(titleLabel())
    , m_remark(new Label({}, Tone::Muted))
    , m_addButton(new Button(
          Tr::tr("+ Add"), [this] { emit addRequested(); }, Button::Look::Link))
    , m_menuButton(new Button(u"⋮"_s, {}, Button::Look::Link))
{
    m_remark->setFont(smallFont(font()));
    // The section's menu offers the same from the keyboard.
    m_foldButton->setFocusPolicy(Qt::NoFocus);
    m_addButton->setFocusPolicy(Qt::NoFocus);
    m_menuButton->setAccessibleName(Tr::tr("Section menu"));
    connect(m_menuButton, &QPushButton::clicked, this,
            [this] { emit menuRequested(m_menuButton->mapToGlobal(m_menuButton->rect().bottomLeft())); });
    setFocusProxy(m_menuButton);
    QHBoxLayout *row = makeRow(this, {2, 0, 0, 1}, 4);
    row->addWidget(m_foldButton);
    row->addWidget(m_title, 1);
    row->addWidget(m_remark);
    row->addWidget(m_addButton);
    row->addWidget(m_menuButton);
}

void CardHeading::showFor(const Outline &outline, qsizetype section, bool isFolded)
{
    const Section &shown = outline.sections[section];
    QFont titleFont = scaledFont(font(), titleScaleOf(outline, section));
    titleFont.setBold(true);
    m_title->setFont(titleFont);
    m_title->setText(excerpt(shown.title.isEmpty() ? outline.nameOf(section) : withoutMarkers(shown.title), 160));
    setToolTip(explanationOf(shown.meaning));
    m_remark->setText(remarkOn(outline, section, isFolded));
    m_foldButton->setText(isFolded ? u"▸"_s : u"▾"_s);
    m_foldButton->setAccessibleName(isFolded ? Tr::tr("Unfold") : Tr::tr("Fold"));
    const bool isSingle = (shown.meaning == Concept::Mission || section == 0) && shown.items.size() <= 1;
    m_addButton->setVisible(!isFolded && !isSingle && shown.items.size() <= ItemInput::mostItems);
}

void CardHeading::setTabStop(bool isTabStop)
{
    m_menuButton->setFocusPolicy(isTabStop ? Qt::TabFocus : Qt::NoFocus);
}

void CardHeading::mouseDoubleClickEvent(QMouseEvent *)
{
    emit renameRequested();
}

void CardHeading::contextMenuEvent(QContextMenuEvent *event)
{
    emit menuRequested(event->globalPos());
}

} // namespace capsule
