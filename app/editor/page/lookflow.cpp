#include "app/editor/page/lookflow.h"

#include "model/base/tr.h"
#include "model/creation/demo.h"
#include "widgets/history/historyview.h"

using namespace Qt::StringLiterals;

namespace capsule {

LookFlow::LookFlow(Document &document, DocumentPage &page)
    : m_document(document)
    , m_page(page)
{
    connect(&document, &Document::changedOutside, this, [this] { m_hadConflict = m_document.hasConflict(); });
    // What changes under the operator's eyes is seen, and has a notice of its own.
    connect(&document, &Document::contextChanged, this, [this] {
        if (std::exchange(m_hadConflict, m_document.hasConflict()) || m_document.isDiskOwnWrite() || isAttended())
            look(Look::Staying);
    });
}

bool LookFlow::isAttended() const
{
    return m_page.isVisible() && m_page.isActiveWindow();
}

void LookFlow::arrive()
{
    if (isAttended())
        look(Look::Arriving);
}

void LookFlow::look(Look kind)
{
    if (!m_document.disk().exists() || m_document.isLarge() || isDemoPath(m_document.path()))
        return;
    // One at a time, since a look that was cancelled might be noted and never told of.
    m_looksAgain = m_looking.isRunning();
    if (m_looksAgain)
        return;
    m_looking.start(
        [kind, project = m_document.project(), disk = m_document.disk()](const Job::Ticket &) {
            std::optional<LastLook> last =
                kind == Look::Arriving ? lastLookAt(project, disk.path, disk.file.text()) : std::nullopt;
            // If this fails, the same changes are told again the next time.
            std::ignore = noteLookAt(project, disk.path, disk.file.text());
            return last;
        },
        [this](const std::optional<LastLook> &last) {
            if (last && !last->changes.isNone())
                tell(*last);
            emit noted();
            if (m_looksAgain)
                look(Look::Staying);
        });
}

void LookFlow::tell(const LastLook &last)
{
    m_page.history()->setLastSeen(last.seen);
    // A notice of a merge or a conflict matters more.
    if (m_document.isModified() && m_page.noticeBar()->isVisible())
        return;
    const auto review = [this, seen = last.seen] {
        m_page.noticeBar()->hide();
        m_page.showView(View::History);
        m_page.history()->select(seen);
    };
    const bool losesMemory = last.changes.droppedDeadEnds + last.changes.droppedDecisions > 0;
    m_page.noticeBar()->post({losesMemory ? Tone::Warning : Tone::Accent,
                              Tr::tr("Since you last looked"),
                              phrasesFor(last.changes).join(u" · "_s),
                              {{Tr::tr("Review"), review, true}}});
}

} // namespace capsule
