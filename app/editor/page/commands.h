#pragma once

#include "app/editor/page/agentcommands.h"
#include "app/editor/page/documentpage.h"

// What the menus, the bars and the findings' fixes do to a page. Each is at most one undo step.

namespace capsule {

/// `finding` may be a moment old: the fix is taken from the same finding in the present text.
void runFix(DocumentPage &page, const Finding &finding, qsizetype fix);
/// A menu of the fixes for the item at the cursor.
void offerQuickFixes(DocumentPage &page);

void anchorAtHead(DocumentPage &page);
void fillFromGit(DocumentPage &page);
void reviewCommitsOf(DocumentPage &page);
void sendToCanon(DocumentPage &page, const QList<qsizetype> &offsets);
void copyBriefOf(DocumentPage &page, BriefKind kind);
void convertToCapsule(DocumentPage &page);
void startNextFile(DocumentPage &page);
/// Takes in a change to `.capsule.json`, or says why it was not made.
void applySetting(DocumentPage &page, const Result<> &written);

} // namespace capsule
