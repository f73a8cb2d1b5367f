#include "app/editor/page/linkflow.h"

#include "model/base/tr.h"
#include "model/history/commitlookup.h"
#include "model/project/namedfiles.h"
#include "widgets/catchup/fileviewer.h"
#include "widgets/form/formview.h"

#include <QDesktopServices>
#include <QUrl>

namespace capsule {

LinkFlow::LinkFlow(Document &document, DocumentPage &page, CatchUpFlow &catchUp)
    : m_document(document)
    , m_page(page)
    , m_catchUp(catchUp)
{
    connect(page.form(), &FormView::linkActivated, this, &LinkFlow::open);
}

void LinkFlow::open(const Link &link)
{
    switch (link.kind) {
    case Link::Kind::Address:
        if (!QDesktopServices::openUrl(QUrl(link.target)))
            m_page.noticeBar()->postError(Tr::tr("Not opened"), Tr::tr("No browser could be started."));
        break;
    case Link::Kind::Path:
        openFile(link);
        break;
    case Link::Kind::Commit:
        openCommit(link.target);
        break;
    }
}

void LinkFlow::openFile(const Link &link)
{
    m_reading.start([project = m_document.project(), path = m_document.path(), text = m_document.text(),
                     link](const Job::Ticket &) { return readNamedFile(project, path, text, link.target); },
                    [this, link](const Result<MaskedText> &text) {
                        if (text)
                            (new FileViewer(link.target, *text, link.line, &m_page))->open();
                        else
                            m_page.noticeBar()->postError(Tr::tr("Not opened"), text.error().message);
                    });
}

void LinkFlow::openCommit(const QString &hash)
{
    m_reading.start(
        [project = m_document.project(), hash](const Job::Ticket &) { return commitNamedBy(project, hash); },
        [this](const Result<QString> &commit) {
            if (commit)
                m_catchUp.openCommit(*commit, {});
            else
                m_page.noticeBar()->postError(Tr::tr("Not opened"), commit.error().message);
        });
}

} // namespace capsule
