#include "app/editor/window/recoveryflow.h"

#include "model/base/tr.h"
#include "widgets/board/boardpage.h"

#include <QDir>

namespace capsule {

RecoveryFlow::RecoveryFlow(TabArea &area)
    : m_area(area)
{
    connect(&area.boardFlow(), &BoardFlow::pageMade, this, &RecoveryFlow::connectBoard);
}

void RecoveryFlow::connectBoard(BoardPage *board)
{
    m_board = board;
    connect(board, &BoardPage::recoverRequested, this, &RecoveryFlow::recover);
    connect(board, &BoardPage::discardRequested, this, &RecoveryFlow::discard);
    listDrafts();
}

QList<KeptCopy> RecoveryFlow::listDrafts()
{
    QList<KeptCopy> drafts = m_area.preferences().remembers() ? abandonedDrafts() : QList<KeptCopy>();
    drafts.removeIf([this](const KeptCopy &draft) { return m_recovered.contains(draft.file); });
    if (m_board)
        m_board->setDrafts(drafts);
    return drafts;
}

void RecoveryFlow::offerDrafts()
{
    const QList<KeptCopy> drafts = listDrafts();
    if (drafts.isEmpty())
        return;
    const KeptCopy &draft = drafts.first();
    m_area.noticeBar()->post(
        {Tone::Warning,
         Tr::tr("Unsaved edits"),
         Tr::tr("The editor stopped before your edits to %1 were saved.").arg(QDir::toNativeSeparators(draft.path)),
         {{Tr::tr("Show all"), [this] { m_area.showBoard(); }},
          {Tr::tr("Recover"), [this, draft] { recover(draft); }, true}}});
}

void RecoveryFlow::recover(const KeptCopy &draft)
{
    if (FileTab *open = m_area.tabFor(draft.path); open && open->document().isModified()) {
        m_area.noticeBar()->post(
            {Tone::Error, Tr::tr("Not recovered"),
             Tr::tr("%1 is open with other unsaved edits. Save or close it first.").arg(shortNameOf(draft.path))});
        return;
    }
    m_area.openAnyway(draft.path)->merges().recover(draft);
    m_recovered += draft.file;
    listDrafts();
    m_area.noticeBar()->hide();
}

void RecoveryFlow::discard(const KeptCopy &draft)
{
    discardDraft(draft);
    listDrafts();
    m_area.noticeBar()->post(
        {Tone::Accent,
         Tr::tr("Discarded"),
         Tr::tr("The unsaved edits to %1 are gone once this bar closes.").arg(shortNameOf(draft.path)),
         {{Tr::tr("Recover"), [this, draft] { recover(draft); }}}});
    m_area.focusCurrentTab();
}

} // namespace capsule
