#pragma once

#include "app/editor/page/catchupflow.h"
#include "model/outline/links.h"

namespace capsule {

/// Opens what a file's words name: an address in the browser, and a file or a commit in the product's own viewers.
class LinkFlow : public QObject {
    Q_OBJECT

public:
    LinkFlow(Document &document, DocumentPage &page, CatchUpFlow &catchUp);

private:
    void open(const Link &link);
    void openFile(const Link &link);
    void openCommit(const QString &hash);

    Document &m_document;
    DocumentPage &m_page;
    CatchUpFlow &m_catchUp;
    Job m_reading;
};

} // namespace capsule
