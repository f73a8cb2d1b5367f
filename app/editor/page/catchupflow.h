#pragma once

#include "app/editor/page/documentpage.h"
#include "widgets/catchup/statementcard.h"

namespace capsule {

/// Does what the operator chooses in the Catch up panel, and opens commits.
class CatchUpFlow : public QObject {
    Q_OBJECT

public:
    CatchUpFlow(Document &document, Inspector &inspector, DocumentPage &page);

    /// For the statement at an offset of the present text.
    void markStillTrueAt(qsizetype offset);
    /// Shows a commit, starting at the file at `path` if it changed that.
    void openCommit(const QString &commit, const QString &path);

private:
    void apply(const QString &fingerprint, Remedy remedy);
    void remove(const Statement &statement);
    void markStillTrue(const Statement &statement);

    Document &m_document;
    Inspector &m_inspector;
    DocumentPage &m_page;
    Job m_readingCommit;
};

} // namespace capsule
