#pragma once

#include "app/editor/page/agentcommands.h"
#include "app/editor/page/catchupflow.h"
#include "app/editor/page/saveflow.h"

namespace capsule {

/// What the menus, the bars and the findings' fixes do to one file. Each is at most one undo step.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(OpenFile &file, DocumentPage &page, MergeFlow &merges, SaveFlow &saves, CatchUpFlow &catchUp);

    /// `finding` may be a moment old: the fix is taken from the same finding in the present text.
    void runFix(const Finding &finding, qsizetype fix);
    /// A menu of the fixes for the item at the cursor.
    void offerQuickFixes();

    void anchorAtHead();
    void fillFromGit();
    void copyBrief(BriefKind kind);
    void trimFile();
    void convertToCapsule();
    void startNextFile();
    void pinAsCapsule();
    /// Takes in a change to `.capsule.json`, or says why it was not made.
    void applySetting(const Result<> &written);

signals:
    void fileRequested(const QString &path);

private:
    std::optional<Finding> presentFinding(const Finding &old);
    const RepoFacts *usableFacts();
    void applyFix(const Finding &finding, const Fix &fix);

    Document &m_document;
    Inspector &m_inspector;
    DocumentPage &m_page;
    MergeFlow &m_merges;
    SaveFlow &m_saves;
    CatchUpFlow &m_catchUp;
};

} // namespace capsule
