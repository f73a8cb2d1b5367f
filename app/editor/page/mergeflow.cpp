#include "app/editor/page/mergeflow.h"

#include "model/base/tr.h"
#include "model/history/comparison.h"
#include "model/storage/gate.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Adds what the other program's write has cost: items that are gone, and a secret that came.
Notice withDamage(Notice notice, const QString &before, const Document &document)
{
    if (document.isLarge())
        return notice;
    ChangeCount losses = countChanges(before, document.text(), document.reading());
    losses.added = losses.changed = 0;
    if (const QStringList phrases = phrasesFor(losses); !phrases.isEmpty())
        notice.message += u' ' + phrases.join(u" · "_s) + u'.';
    if (losses.droppedDeadEnds + losses.droppedDecisions > 0)
        notice.tone = Tone::Warning;
    const Result<QList<Secret>> secrets = addedSecrets(before, document.text(), document.project().settings.dismissed);
    if (secrets && !secrets->isEmpty()) {
        const qsizetype line = Lines(document.text()).numberAt(secrets->first().range.start);
        notice.tone = Tone::Error;
        notice.message +=
            u' ' + Tr::tr("Line %1 holds a secret (%2).").arg(QString::number(line), secrets->first().kind);
    }
    return notice;
}

} // namespace

MergeFlow::MergeFlow(OpenFile &file, NoticeBar *bar)
    : m_document(file.document)
    , m_drafts(file.drafts)
    , m_bar(bar)
{
    connect(&m_document, &Document::changedOutside, this, &MergeFlow::explainOutsideChange);
    connect(&m_drafts, &DraftKeeper::failed, this, [this](const QString &cause) {
        if (m_bar->isHidden())
            m_bar->post({Tone::Warning, Tr::tr("No recovery copy"), cause});
    });
    connect(&file.inspector, &Inspector::inspected, this, [this] {
        // Another notice may have covered this one, and been closed.
        if (m_document.hasConflict() && m_bar->isHidden())
            offerToResolve(Tone::Warning, Tr::tr("Conflict"));
    });
}

bool MergeFlow::refusesForConflict(const QString &title)
{
    m_document.checkDisk();
    if (m_document.hasConflict())
        offerToResolve(Tone::Error, title);
    return m_document.hasConflict();
}

void MergeFlow::explainOutsideChange(Document::OutsideChange change, const QString &before)
{
    const auto showWhat = [this, before, after = m_document.text()] {
        const Comparison comparison =
            compare(before, after, m_document.reading(), m_document.project().settings.dismissed, {});
        const auto revert = [this, before, after] {
            m_document.setText(Merge(after, m_document.text(), before, m_document.reading()).text());
            m_bar->hide();
        };
        showChanges(m_bar, comparison, m_document, revert);
    };
    switch (change) {
    case Document::OutsideChange::Reloaded:
        m_bar->post(withDamage({Tone::Accent,
                                Tr::tr("Reloaded"),
                                Tr::tr("Another program changed the file."),
                                {{Tr::tr("Show what changed"), showWhat}}},
                               before, m_document));
        break;
    case Document::OutsideChange::Merged:
        m_bar->post(withDamage(
            {Tone::Accent,
             Tr::tr("Merged"),
             Tr::tr(
                 "Another program changed the file. Its changes are now merged with yours, which are not saved yet."),
             {{Tr::tr("Show what changed"), showWhat}, {Tr::tr("Save"), [this] { emit saveRequested(); }, true}}},
            before, m_document));
        break;
    case Document::OutsideChange::Conflicting:
        offerToResolve(Tone::Warning, Tr::tr("Conflict"));
        break;
    case Document::OutsideChange::Deleted:
        m_bar->post({Tone::Warning,
                     Tr::tr("Deleted on disk"),
                     Tr::tr("The file is gone or emptied, perhaps with a switch of branch. Its text is still here."),
                     {{Tr::tr("Save as…"), [this] { emit saveAsRequested(); }},
                      {Tr::tr("Write it again"), [this] { emit saveRequested(); }}}});
        break;
    case Document::OutsideChange::Unreadable:
        m_bar->post({Tone::Error,
                     Tr::tr("Cannot be read"),
                     m_document.readError() + u' ' + Tr::tr("Its last text is still here."),
                     {{Tr::tr("Save as…"), [this] { emit saveAsRequested(); }}}});
        break;
    }
}

void MergeFlow::offerToResolve(Tone tone, const QString &title)
{
    const auto resolve = [this] {
        const Merge merge = m_document.pendingMerge();
        if (merge.conflicts().isEmpty()) {
            m_document.resolveConflict({});
            return;
        }
        const auto apply = [this](const QList<Merge::Choice> &choices) { m_document.resolveConflict(choices); };
        closeOnChange(askToResolve(m_bar, merge, m_document.secrets(), apply), m_document);
    };
    m_bar->post({tone,
                 title,
                 Tr::tr("Another program changed an item that you changed too. Nothing is saved until you choose."),
                 {{Tr::tr("Choose…"), resolve, true}},
                 false,
                 [this] { m_bar->setVisible(m_document.hasConflict()); }});
}

void MergeFlow::recover(const KeptCopy &draft)
{
    const bool isMerged = m_drafts.recover(draft);
    QStringList sentences{Tr::tr("These are your unsaved edits.")};
    if (!draft.leftOut.isEmpty())
        sentences +=
            Tr::tr("Secrets were left out of the recovery copy: %1.").arg(draft.leftOut.mid(0, 5).join(", "_L1));
    if (isMerged)
        sentences += Tr::tr("The file had changed since, and those changes are merged in.");
    if (!m_document.hasConflict())
        m_bar->post({Tone::Accent,
                     Tr::tr("Recovered"),
                     sentences.join(u' '),
                     {{Tr::tr("Save"), [this] { emit saveRequested(); }, true}}});
}

} // namespace capsule
