#include "app/editor/page/filecommands.h"

#include "app/editor/page/changes.h"
#include "model/base/tr.h"
#include "model/creation/newfiles.h"
#include "model/secrets/redaction.h"
#include "model/verdict/gitfill.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

FileCommands::FileCommands(OpenFile &file, DocumentPage &page, MergeFlow &merges, SaveFlow &saves, CatchUpFlow &catchUp)
    : m_document(file.document)
    , m_inspector(file.inspector)
    , m_page(page)
    , m_merges(merges)
    , m_saves(saves)
    , m_catchUp(catchUp)
{
}

std::optional<Finding> FileCommands::presentFinding(const Finding &old)
{
    std::optional<Finding> nearest;
    const auto distance = [&](const Finding &finding) { return std::abs(finding.range.start - old.range.start); };
    for (const Finding &finding : m_inspector.currentInspection().findings) {
        if (finding.rule == old.rule && finding.title == old.title
            && (!nearest || distance(finding) < distance(*nearest)))
            nearest = finding;
    }
    return nearest;
}

/// Null, with a notice, while git has not answered or has nothing to tell.
const RepoFacts *FileCommands::usableFacts()
{
    const Surroundings *surroundings = m_inspector.surroundings();
    if (surroundings && !surroundings->repo.head.id.isEmpty())
        return &surroundings->repo;
    const QString problem = surroundings ? surroundings->repo.problem : Tr::tr("The repository is still being read.");
    m_page.noticeBar()->postError(Tr::tr("No commit"),
                                  problem.isEmpty() ? Tr::tr("The repository has no commit yet.") : problem);
    return nullptr;
}

void FileCommands::trimFile()
{
    const auto trim = [this](const Edits &deletions, const QList<qsizetype> &offsets) {
        m_document.apply(deletions);
        if (!offsets.isEmpty())
            m_page.sendToCanon(offsets);
    };
    closeOnChange(askToTrim(&m_page, m_document.outline(), m_document.project().settings.screen, trim), m_document);
}

void FileCommands::applyFix(const Finding &finding, const Fix &fix)
{
    const Edits edits = fix.edits(m_document.outline());
    if (finding.secret || !removesOtherItems(m_document.outline(), edits, finding.range.start))
        m_document.apply(edits);
    else
        applyAfterPreview(m_page, m_document, fix.label, edits);
}

void FileCommands::runFix(const Finding &finding, qsizetype fix)
{
    const std::optional<Finding> present = presentFinding(finding);
    if (!present || fix >= present->fixes.size())
        return;
    switch (present->fixes[fix].action) {
    case Fix::Action::Edit:
        applyFix(*present, present->fixes[fix]);
        break;
    case Fix::Action::Redact: {
        const auto redact = [this, secret = *present->secret](const QString &holder) {
            m_document.apply(redactionsOf(secret, m_document.text(), cleanedInput(holder)));
        };
        closeOnChange(askForHolder(&m_page, *present->secret, redact), m_document);
        break;
    }
    case Fix::Action::DismissSecret:
        applySetting(dismissSecret(m_document.project(), *present->secret));
        break;
    case Fix::Action::AnchorToHead:
        anchorAtHead();
        break;
    case Fix::Action::FillFromGit:
        fillFromGit();
        break;
    case Fix::Action::CatchUp:
        m_page.catchUp(present->range.start);
        break;
    case Fix::Action::StillTrue:
        m_catchUp.markStillTrueAt(present->range.start);
        break;
    case Fix::Action::Migrate:
        m_page.sendToCanon({present->range.start});
        break;
    case Fix::Action::Triage:
        trimFile();
        break;
    case Fix::Action::StartNextFile:
        startNextFile();
        break;
    case Fix::Action::OpenFile:
        emit fileRequested(present->otherFile);
        break;
    }
}

void FileCommands::offerQuickFixes()
{
    const Inspection &inspection = m_inspector.currentInspection();
    const Outline &outline = inspection.outline;
    const qsizetype offset = std::min(m_page.cursorOffset(), outline.text.size());
    const std::optional<ItemRef> ref = outline.itemAt(offset);
    const Range near = ref ? outline.item(*ref).range : lineAround(outline.text, offset);
    QMenu *menu = makePopup(&m_page, m_document);
    // The findings at the cursor come first; then those about the file or a section, which no field holds.
    for (const bool isNear : {true, false}) {
        for (const Finding &finding : inspection.findings) {
            const bool isLoose = finding.range.isEmpty() || !outline.itemAt(finding.range.start);
            const bool fits = near.touches(finding.range.start) ? isNear : !isNear && isLoose;
            for (qsizetype fix = 0; fits && fix < finding.fixes.size() && menu->actions().size() < 20; ++fix)
                menu->addAction(withoutMnemonic(finding.title + ": "_L1 + finding.fixes[fix].label), &m_page,
                                [this, finding, fix] { runFix(finding, fix); });
        }
        menu->addSeparator();
    }
    if (std::ranges::all_of(menu->actions(), &QAction::isSeparator))
        menu->addAction(Tr::tr("No fix here"))->setEnabled(false);
    const QWidget *focus = m_page.focusWidget() ? m_page.focusWidget() : &m_page;
    menu->popup(focus->mapToGlobal(focus->inputMethodQuery(Qt::ImCursorRectangle).toRect().bottomLeft()));
    menu->setActiveAction(menu->actions().value(menu->actions().first()->isSeparator() ? 1 : 0));
}

void FileCommands::anchorAtHead()
{
    if (const RepoFacts *facts = usableFacts())
        m_document.apply(anchorToHead(m_document.outline(), *facts));
}

void FileCommands::fillFromGit()
{
    if (const Surroundings *surroundings = m_inspector.surroundings())
        m_document.setText(filledFromGit(m_document.outline(), m_document.project(), surroundings->repo));
}

void FileCommands::copyBrief(BriefKind kind)
{
    // Nobody has said yet which text is the true one.
    if (!m_merges.refusesForConflict(Tr::tr("Conflict")))
        capsule::copyBrief(m_page.noticeBar(), m_document.path(), m_document.text(), kind);
}

void FileCommands::convertToCapsule()
{
    // Sorting the sections anew could part a secret from the label that gives it away.
    if (m_saves.refusesToWrite(Tr::tr("Not converted"), [this] { convertToCapsule(); }))
        return;
    const auto convert = [this](const QString &text) {
        m_document.setText(text);
        if (m_document.reading().pinned)
            applySetting(pinFormat(m_document.project(), m_document.path(), nullptr));
    };
    closeOnChange(askToConvert(&m_page, m_document.outline(), convert), m_document);
}

void FileCommands::startNextFile()
{
    if (m_document.isModified() && !m_saves.save())
        return;
    if (const Result<QString> next = startNextChainFile(m_document.outline(), m_document.project()))
        emit fileRequested(*next);
    else
        m_page.noticeBar()->postError(Tr::tr("No next file"), next.error().message);
}

void FileCommands::pinAsCapsule()
{
    const Result<> pinned = pinCapsule(m_document.project(), m_document.path());
    applySetting(pinned);
    if (pinned)
        m_page.noticeBar()->post(
            {Tone::Success, Tr::tr("Pinned"),
             Tr::tr("The board, the brief and the checks now take this file for the project's capsule.")});
}

void FileCommands::applySetting(const Result<> &written)
{
    followSetting(m_page, m_document, written);
}

} // namespace capsule
