#include "app/editor/page/fileflow.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"

using namespace Qt::StringLiterals;

namespace capsule {

FileFlow::FileFlow(OpenFile &file, NoticeBar *bar, UnsavedCheck hasUnsavedEdits)
    : m_document(file.document)
    , m_inspector(file.inspector)
    , m_drafts(file.drafts)
    , m_bar(bar)
    , m_hasUnsavedEdits(std::move(hasUnsavedEdits))
{
    connect(&m_document, &Document::changedOutside, this, &FileFlow::explainOutsideChange);
    connect(&m_document, &Document::saved, m_bar, &QWidget::hide);
    connect(&m_drafts, &DraftKeeper::failed, this, [this](const QString &cause) {
        if (m_bar->isHidden())
            m_bar->post({Tone::Warning, Tr::tr("No recovery copy"), cause});
    });
    connect(&m_inspector, &Inspector::inspected, this, [this] {
        m_bar->refresh();
        // Another notice may have covered this one, and been closed.
        if (m_document.hasConflict() && m_bar->isHidden())
            offerToResolve(Tone::Warning, Tr::tr("Conflict"));
    });
}

void FileFlow::reportFailure(const QString &title, const QString &cause)
{
    m_bar->post({Tone::Error, title, cause});
}

bool FileFlow::refusesForConflict(const QString &title)
{
    m_document.checkDisk();
    if (m_document.hasConflict())
        offerToResolve(Tone::Error, title);
    return m_document.hasConflict();
}

bool FileFlow::refusesToWrite(const QString &title, const Retry &retry)
{
    if (refusesForConflict(title))
        return true;
    const Result<QList<Secret>> secrets = findSecrets(m_document.text(), m_document.project().settings.dismissed);
    if (!secrets)
        reportFailure(title, secrets.error().message);
    else if (!secrets->isEmpty())
        explainSecrets(title, retry, Tr::tr("Redact"));
    else
        return false;
    return true;
}

bool FileFlow::save()
{
    const WriteResult<> saved = m_document.save();
    if (!saved)
        explainRefusal(Tr::tr("Not saved"), saved.error(), [this] { save(); });
    return saved.has_value();
}

void FileFlow::saveAs()
{
    QFileDialog *dialog = makeFileDialog(m_bar->window(), Tr::tr("Save as"), m_document.path(), QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this, &FileFlow::saveTo);
    dialog->open();
}

void FileFlow::saveTo(const QString &path)
{
    if (m_hasUnsavedEdits(path))
        reportFailure(
            Tr::tr("Not saved"),
            Tr::tr("%1 has unsaved edits in another tab. Save or close that first.").arg(QFileInfo(path).fileName()));
    else if (const WriteResult<> saved = m_document.saveAs(path); !saved)
        explainRefusal(Tr::tr("Not saved"), saved.error(), [this, path] { saveTo(path); });
}

void FileFlow::explainRefusal(const QString &title, const WriteError &error, const Retry &retry)
{
    Notice notice{Tone::Error, title, error.message + u' ' + Tr::tr("Your edits are still here.")};
    const auto thenRetry = [this, retry](void (Document::*step)()) {
        return [this, retry, step] {
            (m_document.*step)();
            retry();
        };
    };
    switch (error.cause) {
    case WriteError::Cause::Secret:
        if (const auto own = findSecrets(m_document.text(), m_document.project().settings.dismissed);
            own && !own->isEmpty()) {
            explainSecrets(title, retry, Tr::tr("Redact and save"));
            return;
        }
        break;
    case WriteError::Cause::ChangedOnDisk:
        // The document has taken the change in, and the bar says so. The operator looks, and saves again.
        if (m_document.hasConflict())
            offerToResolve(Tone::Error, title);
        else if (m_bar->isHidden() || error.path != m_document.path())
            m_bar->post(notice);
        return;
    case WriteError::Cause::Unencodable:
        notice.actions.append({Tr::tr("Convert to UTF-8 and save"), thenRetry(&Document::convertToUtf8), true});
        break;
    case WriteError::Cause::LeadsOutside:
        notice.actions.append({Tr::tr("Save as…"), [this] { saveAs(); }});
        notice.actions.append({Tr::tr("Write there"), thenRetry(&Document::allowLeavingProject)});
        break;
    case WriteError::Cause::Busy:
    case WriteError::Cause::Disk:
        notice.actions.append({Tr::tr("Try again"), retry});
        notice.actions.append({Tr::tr("Save as…"), [this] { saveAs(); }, true});
        break;
    case WriteError::Cause::ScanFailed:
        break;
    }
    m_bar->post(notice);
}

void FileFlow::explainSecrets(const QString &title, const Retry &retry, const QString &redactLabel)
{
    const auto scan = [this] {
        return findSecrets(m_document.text(), m_document.project().settings.dismissed).value_or(QList<Secret>());
    };
    const QList<Secret> secrets = scan();
    if (secrets.isEmpty()) {
        m_bar->hide();
        return;
    }
    const auto show = [this, scan] {
        for (const Secret &secret : scan().mid(0, 1))
            emit revealRequested(secret.range);
    };
    const auto redact = [this, retry] {
        const KnownSecrets known(m_document.project().settings.dismissed);
        m_document.apply(redactions(known.findIn(m_document.text()).value_or(QList<Secret>())));
        m_bar->hide();
        retry();
    };
    const Secret &first = secrets.first();
    QStringList sentences{Tr::tr("Line %1 holds a secret (%2).")
                              .arg(QString::number(Lines(m_document.text()).numberAt(first.range.start)), first.kind)};
    if (secrets.size() > 1)
        sentences += Tr::tr("The file holds %n more.", nullptr, secrets.size() - 1);
    if (const Surroundings *around = m_inspector.surroundings(); around && around->leaks.contains(first.fingerprint))
        sentences += Tr::tr("It is already in commit %1, so it must be rotated.")
                         .arg(git::shortId(around->leaks.value(first.fingerprint)));
    sentences += Tr::tr("Your edits are still here.");
    m_bar->post({Tone::Error,
                 title,
                 sentences.join(u' '),
                 {{Tr::tr("Show"), show}, {redactLabel, redact, true}},
                 true,
                 [=, this] { explainSecrets(title, retry, redactLabel); }});
}

void FileFlow::explainOutsideChange(Document::OutsideChange change, const QString &before)
{
    const auto showWhat = [this, before, after = m_document.text()] {
        const Comparison comparison =
            compare(before, after, m_document.reading(), m_document.project().settings.dismissed, {});
        const auto revert = [this, before, after] {
            m_document.setText(Merge(after, m_document.text(), before, m_document.reading()).text());
            m_bar->hide();
        };
        showChanges(m_bar, comparison, revert);
    };
    switch (change) {
    case Document::OutsideChange::Reloaded:
        m_bar->post({Tone::Accent,
                     Tr::tr("Reloaded"),
                     Tr::tr("Another program changed the file."),
                     {{Tr::tr("Show what changed"), showWhat}}});
        break;
    case Document::OutsideChange::Merged:
        m_bar->post(
            {Tone::Accent,
             Tr::tr("Merged"),
             Tr::tr(
                 "Another program changed the file. Its changes are now merged with yours, which are not saved yet."),
             {{Tr::tr("Show what changed"), showWhat}, {Tr::tr("Save"), [this] { save(); }, true}}});
        break;
    case Document::OutsideChange::Conflicting:
        offerToResolve(Tone::Warning, Tr::tr("Conflict"));
        break;
    case Document::OutsideChange::Deleted:
        m_bar->post({Tone::Warning,
                     Tr::tr("Deleted on disk"),
                     Tr::tr("The file is gone or emptied, perhaps with a switch of branch. Its text is still here."),
                     {{Tr::tr("Save as…"), [this] { saveAs(); }}, {Tr::tr("Write it again"), [this] { save(); }}}});
        break;
    case Document::OutsideChange::Unreadable:
        m_bar->post({Tone::Error,
                     Tr::tr("Cannot be read"),
                     before + u' ' + Tr::tr("Its last text is still here."),
                     {{Tr::tr("Save as…"), [this] { saveAs(); }}}});
        break;
    }
}

void FileFlow::offerToResolve(Tone tone, const QString &title)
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

void FileFlow::recover(const KeptCopy &draft)
{
    const bool isMerged = m_drafts.recover(draft);
    QStringList sentences{Tr::tr("These are your unsaved edits.")};
    if (!draft.leftOut.isEmpty())
        sentences +=
            Tr::tr("Secrets were left out of the recovery copy: %1.").arg(draft.leftOut.mid(0, 5).join(", "_L1));
    if (isMerged)
        sentences += Tr::tr("The file had changed since, and those changes are merged in.");
    if (!m_document.hasConflict())
        m_bar->post(
            {Tone::Accent, Tr::tr("Recovered"), sentences.join(u' '), {{Tr::tr("Save"), [this] { save(); }, true}}});
}

void closeOnChange(QDialog *dialog, const Document &document)
{
    QObject::connect(&document, &Document::changedOutside, dialog, [dialog] {
        if (dialog->isVisible())
            dialog->reject();
    });
}

} // namespace capsule
