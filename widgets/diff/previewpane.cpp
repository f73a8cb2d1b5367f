#include "widgets/diff/previewpane.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"
#include "widgets/diff/diffview.h"

using namespace Qt::StringLiterals;

namespace capsule {

PreviewPane::PreviewPane(QWidget *parent)
    : Pane(Tr::tr("Preview"), {2, 2, 2, 2}, parent)
{
}

void PreviewPane::clear()
{
    clearLayout(column());
}

void PreviewPane::addNote(const QString &text, Tone tone)
{
    column()->addWidget(wrappedLabel(tone == Tone::Muted ? text : glyphOf(tone) + u' ' + text, tone));
}

void PreviewPane::addFile(const QString &name, const Masked<TextDiff> &change)
{
    auto *diff = new DiffView(DiffView::Layout::Excerpt);
    diff->setObjectName("preview."_L1 + name);
    diff->setFocusPolicy(Qt::ClickFocus);
    diff->setDiff(change);
    auto *card = new Frame(Frame::Look::Card);
    QVBoxLayout *inside = makeColumn(card, {14, 10, 14, 8}, 4);
    inside->addWidget(titleLabel(change->before.isEmpty() ? Tr::tr("%1 (new file)").arg(name) : name));
    inside->addWidget(diff);
    column()->addWidget(card);
}

} // namespace capsule
