#include "app/editor/page/commands.h"

#include "model/base/tr.h"
#include "model/creation/newfiles.h"
#include "model/secrets/redaction.h"
#include "model/verify/gitfill.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/form/formview.h"
#include "widgets/migration/migrationview.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

std::optional<Finding> presentFinding(DocumentPage &page, const Finding &old)
{
    std::optional<Finding> nearest;
    const auto distance = [&](const Finding &finding) { return std::abs(finding.range.start - old.range.start); };
    for (const Finding &finding : page.inspector().currentInspection().findings) {
        if (finding.rule == old.rule && finding.title == old.title
            && (!nearest || distance(finding) < distance(*nearest)))
            nearest = finding;
    }
    return nearest;
}

/// Null, with a notice, while git has not answered or has nothing to tell.
const RepoFacts *usableFacts(DocumentPage &page)
{
    const Surroundings *surroundings = page.inspector().surroundings();
    if (surroundings && !surroundings->repo.head.id.isEmpty())
        return &surroundings->repo;
    const QString problem = surroundings ? surroundings->repo.problem : Tr::tr("The repository is still being read.");
    page.flow().reportFailure(Tr::tr("No commit"),
                              problem.isEmpty() ? Tr::tr("The repository has no commit yet.") : problem);
    return nullptr;
}

void trimFile(DocumentPage &page)
{
    const auto trim = [&page](const Edits &deletions, const QList<qsizetype> &offsets) {
        page.document().apply(deletions);
        if (!offsets.isEmpty())
            sendToCanon(page, offsets);
    };
    closeOnChange(askToTrim(&page, page.document().outline(), page.document().project().settings.screen, trim),
                  page.document());
}

void applyFix(DocumentPage &page, const Finding &finding, const Fix &fix)
{
    Document &document = page.document();
    const Edits edits = fix.edits(document.outline());
    if (finding.secret || !removesOtherItems(document.outline(), edits, finding.range.start)) {
        document.apply(edits);
        return;
    }
    const Masked<TextDiff> change = KnownSecrets(document.project().settings.dismissed)
                                        .maskedDiff(document.text(), applied(document.text(), edits));
    closeOnChange(askToApplyFix(&page, fix.label, page.name(), change, [&document, edits] { document.apply(edits); }),
                  document);
}

} // namespace

void runFix(DocumentPage &page, const Finding &finding, qsizetype fix)
{
    const std::optional<Finding> present = presentFinding(page, finding);
    if (!present || fix >= present->fixes.size())
        return;
    Document &document = page.document();
    switch (present->fixes[fix].action) {
    case Fix::Action::Edit:
        applyFix(page, *present, present->fixes[fix]);
        break;
    case Fix::Action::Redact: {
        const auto redact = [&document, secret = *present->secret](const QString &holder) {
            document.apply(redactionsOf(secret, document.text(), cleanedInput(holder)));
        };
        closeOnChange(askForHolder(&page, *present->secret, redact), document);
        break;
    }
    case Fix::Action::DismissSecret:
        applySetting(page, dismissSecret(document.project(), *present->secret));
        break;
    case Fix::Action::AnchorToHead:
        anchorAtHead(page);
        break;
    case Fix::Action::FillFromGit:
        fillFromGit(page);
        break;
    case Fix::Action::ReviewCommits:
        reviewCommitsOf(page);
        break;
    case Fix::Action::Migrate:
        sendToCanon(page, {present->range.start});
        break;
    case Fix::Action::Triage:
        trimFile(page);
        break;
    case Fix::Action::StartNextFile:
        startNextFile(page);
        break;
    case Fix::Action::OpenFile:
        emit page.fileRequested(present->otherFile);
        break;
    }
}

void offerQuickFixes(DocumentPage &page)
{
    const Inspection &inspection = page.inspector().currentInspection();
    const Outline &outline = inspection.outline;
    const qsizetype offset = std::min(page.cursorOffset(), outline.text.size());
    const std::optional<ItemRef> ref = outline.itemAt(offset);
    const Range near = ref ? outline.item(*ref).range : lineAround(outline.text, offset);
    QMenu *menu = makePopup(&page, page.document());
    // The findings at the cursor come first; then those about the file or a section, which no field holds.
    for (const bool isNear : {true, false}) {
        for (const Finding &finding : inspection.findings) {
            const bool isLoose = finding.range.isEmpty() || !outline.itemAt(finding.range.start);
            const bool fits = near.touches(finding.range.start) ? isNear : !isNear && isLoose;
            for (qsizetype fix = 0; fits && fix < finding.fixes.size() && menu->actions().size() < 20; ++fix)
                menu->addAction(withoutMnemonic(finding.title + ": "_L1 + finding.fixes[fix].label), &page,
                                [&page, finding, fix] { runFix(page, finding, fix); });
        }
        menu->addSeparator();
    }
    if (std::ranges::all_of(menu->actions(), &QAction::isSeparator))
        menu->addAction(Tr::tr("No fix here"))->setEnabled(false);
    const QWidget *focus = page.focusWidget() ? page.focusWidget() : &page;
    menu->popup(focus->mapToGlobal(focus->inputMethodQuery(Qt::ImCursorRectangle).toRect().bottomLeft()));
    menu->setActiveAction(menu->actions().value(menu->actions().first()->isSeparator() ? 1 : 0));
}

void anchorAtHead(DocumentPage &page)
{
    if (const RepoFacts *facts = usableFacts(page))
        page.document().apply(anchorToHead(page.document().outline(), *facts));
}

void fillFromGit(DocumentPage &page)
{
    if (const Surroundings *surroundings = page.inspector().surroundings())
        page.document().setText(
            filledFromGit(page.document().outline(), page.document().project(), surroundings->repo));
}

void reviewCommitsOf(DocumentPage &page)
{
    const RepoFacts *facts = usableFacts(page);
    if (!facts)
        return;
    page.form()->markTouchedItems();
    closeOnChange(reviewCommits(
                      &page, page.document().outline(), *facts,
                      [&page](qsizetype offset) { page.reveal({offset, offset}); }, [&page] { anchorAtHead(page); }),
                  page.document());
}

void sendToCanon(DocumentPage &page, const QList<qsizetype> &offsets)
{
    if (!page.offers(View::Migrate))
        return;
    page.showView(View::Migrate);
    for (const qsizetype offset : offsets)
        page.migration()->offer(offset);
}

void copyBriefOf(DocumentPage &page, BriefKind kind)
{
    // Nobody has said yet which text is the true one.
    if (!page.flow().refusesForConflict(Tr::tr("Conflict")))
        copyBrief(page.noticeBar(), page.document().path(), page.document().text(), kind);
}

void convertToCapsule(DocumentPage &page)
{
    // Sorting the sections anew could part a secret from the label that gives it away.
    if (page.flow().refusesToWrite(Tr::tr("Not converted"), [&page] { convertToCapsule(page); }))
        return;
    const auto convert = [&page](const QString &text) {
        Document &document = page.document();
        document.setText(text);
        if (document.reading().pinned)
            applySetting(page, pinFormat(document.project(), document.path(), nullptr));
    };
    closeOnChange(askToConvert(&page, page.document().outline(), convert), page.document());
}

void startNextFile(DocumentPage &page)
{
    if (page.document().isModified() && !page.flow().save())
        return;
    if (const Result<QString> next = startNextChainFile(page.document().outline(), page.document().project()))
        emit page.fileRequested(*next);
    else
        page.flow().reportFailure(Tr::tr("No next file"), next.error().message);
}

void applySetting(DocumentPage &page, const Result<> &written)
{
    if (written)
        page.document().checkDisk();
    else
        page.flow().reportFailure(Tr::tr("Not remembered"), written.error().message);
}

} // namespace capsule
