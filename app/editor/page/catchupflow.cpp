#include "app/editor/page/catchupflow.h"

#include "app/editor/page/changes.h"
#include "model/base/tr.h"
#include "model/claims/statementedits.h"
#include "model/formats/formats.h"
#include "model/history/commitreading.h"
#include "widgets/catchup/commitviewer.h"
#include "widgets/catchup/sidepanel.h"

#include <algorithm>

namespace capsule {

CatchUpFlow::CatchUpFlow(Document &document, Inspector &inspector, DocumentPage &page)
    : m_document(document)
    , m_inspector(inspector)
    , m_page(page)
{
    connect(page.side()->catchUp(), &CatchUpPanel::remedyChosen, this, &CatchUpFlow::apply);
    connect(page.side(), &SidePanel::commitRequested, this, &CatchUpFlow::openCommit);
}

void CatchUpFlow::apply(const QString &fingerprint, Remedy remedy)
{
    // The card may be a moment older than the text.
    const Inspection inspection = m_inspector.currentInspection();
    const QList<ReviewEntry> entries = inspection.review.outOfDate + inspection.review.touched;
    const auto entry =
        std::ranges::find(entries, fingerprint, [](const ReviewEntry &each) { return each.statement.fingerprint; });
    if (entry == entries.end())
        return;
    const ReviewEntry::Reason &reason = entry->reasons.first();
    switch (remedy) {
    case Remedy::TickOff:
        m_document.apply(tickedOff(inspection.outline, entry->statement));
        break;
    case Remedy::Replace:
        if (!reason.replacement.isEmpty())
            m_document.apply({{reason.range, reason.replacement}});
        break;
    case Remedy::Remove:
        remove(entry->statement);
        break;
    case Remedy::Edit:
        m_page.reveal(reason.range.isEmpty() || reason.range == entry->statement.content
                          ? Range{entry->statement.content.end, entry->statement.content.end}
                          : reason.range);
        break;
    case Remedy::StillTrue:
        markStillTrue(entry->statement);
        // A mark names a commit, so it cannot cover what has gone only from the work tree.
        if ((reason.kind == Doubt::Kind::PathMissing || reason.kind == Doubt::Kind::NameGone)
            && reason.evidence->commit.id.isEmpty())
            m_page.noticeBar()->post({Tone::Warning, Tr::tr("Not committed yet"),
                                      Tr::tr("The change that speaks against this is not committed. Commit it, then "
                                             "mark the statement again.")});
        break;
    }
    // At once, so that a quick second key already meets the next card.
    m_inspector.currentInspection();
}

void CatchUpFlow::remove(const Statement &statement)
{
    const Edits edits = withoutStatement(m_document.outline(), statement);
    const bool holdsOthers = !isBlank(m_document.outline().textOf({statement.content.end, statement.range.end}))
        && statement.kind != Statement::Kind::TableRow;
    if (holdsOthers)
        applyAfterPreview(m_page, m_document, Tr::tr("Remove"), edits);
    else
        m_document.apply(edits);
}

void CatchUpFlow::markStillTrueAt(qsizetype offset)
{
    const QList<Statement> statements = statementsOf(m_document.outline());
    const auto found =
        std::ranges::find_if(statements, [&](const Statement &statement) { return statement.content.touches(offset); });
    if (found != statements.end())
        markStillTrue(*found);
}

void CatchUpFlow::markStillTrue(const Statement &statement)
{
    // A statement that is only removed in the editor may still come back.
    const QStringList present = FactsQuery(m_document.outline()).statements
        + FactsQuery(parseOutline(m_document.disk().file.text(), m_document.reading())).statements;
    followSetting(m_page, m_document,
                  capsule::markStillTrue(m_document.project(), m_document.path(), statement.fingerprint,
                                         m_inspector.surroundings()->repo.head.id, present));
}

void CatchUpFlow::openCommit(const QString &commit, const QString &path)
{
    m_readingCommit.start(
        [project = m_document.project(), commit, text = m_document.text()](const Job::Ticket &cancelled) {
            return readCommitDetails(project, commit, text, cancelled);
        },
        [this, path](const Result<Masked<git::CommitDetails>> &details) {
            if (details)
                (new CommitViewer(*details, path, &m_page))->open();
            else
                m_page.noticeBar()->postError(Tr::tr("Not opened"), details.error().message);
        });
}

} // namespace capsule
