#include "widgets/common/previewpane.h"

#include "model/text/tr.h"
#include "widgets/common/diffview.h"

using namespace Qt::StringLiterals;

namespace capsule {

PreviewPane::PreviewPane(QWidget *parent)
    : QScrollArea(parent)
    , m_column(scrollingColumn(this, {2, 2, 2, 2}, 10))
{
    setAccessibleName(Tr::tr("Preview"));
    setProperty("role", "pane");
    setFocusPolicy(Qt::TabFocus); // So that it can be scrolled from the keyboard.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PreviewPane::clear()
{
    clearLayout(m_column);
}

void PreviewPane::addNote(const QString &text, Tone tone)
{
    m_column->addWidget(wrappedLabel(tone == Tone::Muted ? text : glyphOf(tone) + u' ' + text, tone));
}

void PreviewPane::addFile(const QString &name, const QString &before, const QString &after)
{
    auto *diff = new DiffView(DiffView::Layout::Excerpt);
    diff->setObjectName("preview."_L1 + name);
    diff->setFocusPolicy(Qt::ClickFocus);
    diff->setDiff(diffTexts(before, after));
    QFrame *card = makeFrame(FrameLook::Card);
    QVBoxLayout *column = makeColumn(card, {14, 10, 14, 8}, 4);
    column->addWidget(titleLabel(before.isEmpty() ? Tr::tr("%1 (new file)").arg(name) : name));
    column->addWidget(diff);
    m_column->addWidget(card);
}

} // namespace capsule
