#include "app/editor/fileflow.h"

#include "model/secrets/redaction.h"
#include "model/text/tr.h"
#include "widgets/dialogs/dialogs.h"

#include <QFileDialog>

#include <algorithm>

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
            post({Tone::Warning, Tr::tr("No recovery copy"), cause});
    });
    connect(&m_inspector, &Inspector::inspected, this, [this] {
        if (const auto refresh = m_refreshNotice; refresh && !m_bar->isHidden())
            refresh();
    });
}

void FileFlow::post(const Notice &notice, std::function<void()> refresh)
{
    m_refreshNotice = std::move(refresh);
    m_bar->post(notice);
}

void FileFlow::reportFailure(const QString &title, const QString &cause)
{
    post({Tone::Error, title, cause});
}

bool FileFlow::refusesToWrite(const QString &title, const Retry &retry)
{
    m_document.checkDisk();
    const Result<QList<Secret>> secrets = findSecrets(m_document.text(), m_document.project().settings.dismissed);
    if (m_document.hasConflict())
        offerToResolve(Tone::Error, title);
    else if (!secrets)
        reportFailure(title, secrets.error().message);
    else if (!secrets->isEmpty())
        explainSecrets(title, retry, Tr::tr("Redact"));
    else
        return false;
    return true;
}

void FileFlow::noteCommit(const QString &description)
{
    m_migratedTo.clear();
    post({Tone::Success, Tr::tr("Committed"), description});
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
    auto *dialog = new QFileDialog(m_bar->window(), Tr::tr("Save as"), m_document.path(),
                                   Tr::tr("Markdown (*.md);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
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
            post(notice);
        return;
    case WriteError::Cause::Unencodable:
        notice.actions.append({Tr::tr("Convert to UTF-8 and save"), thenRetry(&Document::convertToUtf8), true});
        break;
    case WriteError::Cause::LeadsOutside:
        notice.actions.append({Tr::tr("Save as…"), [this] { saveAs(); }});
        notice.actions.append({Tr::tr("Write there"), thenRetry(&Document::allowLeavingProject)});
        break;
    case WriteError::Cause::Disk:
        notice.actions.append({Tr::tr("Try again"), retry});
        notice.actions.append({Tr::tr("Save as…"), [this] { saveAs(); }, true});
        break;
    case WriteError::Cause::ScanFailed:
        break;
    }
    post(notice);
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
    const auto redact = [this, scan, retry] {
        Edits edits;
        for (const Secret &secret : scan())
            edits += redaction(secret);
        m_document.apply(edits);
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
    post({Tone::Error, title, sentences.join(u' '), {{Tr::tr("Show"), show}, {redactLabel, redact, true}}},
         [=, this] { explainSecrets(title, retry, redactLabel); });
}

void FileFlow::explainOutsideChange(Document::OutsideChange change, const QString &before)
{
    const auto showWhat = [this, before, after = m_document.text()] {
        showChanges(m_bar->window(), before, after, m_document.reading(), m_document.project().settings.dismissed);
    };
    switch (change) {
    case Document::OutsideChange::Reloaded:
        post({Tone::Accent,
              Tr::tr("Reloaded"),
              Tr::tr("Another program changed the file."),
              {{Tr::tr("Show what changed"), showWhat}}});
        break;
    case Document::OutsideChange::Merged:
        post({Tone::Accent,
              Tr::tr("Merged"),
              Tr::tr(
                  "Another program changed the file. Its changes are now merged with yours, which are not saved yet."),
              {{Tr::tr("Show what changed"), showWhat}, {Tr::tr("Save"), [this] { save(); }, true}}});
        break;
    case Document::OutsideChange::Conflicting:
        offerToResolve(Tone::Warning, Tr::tr("Conflict"));
        break;
    case Document::OutsideChange::Deleted:
        post({Tone::Warning,
              Tr::tr("Deleted on disk"),
              Tr::tr("The file is gone or emptied, perhaps with a switch of branch. Its text is still here."),
              {{Tr::tr("Save as…"), [this] { saveAs(); }}, {Tr::tr("Write it again"), [this] { save(); }}}});
        break;
    case Document::OutsideChange::Unreadable:
        post({Tone::Error,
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
        closeOnChange(askToResolve(m_bar, merge, m_document.project().settings.dismissed, apply), m_document);
    };
    post({tone,
          title,
          Tr::tr("Another program changed an item that you changed too. Nothing is saved until you choose."),
          {{Tr::tr("Choose…"), resolve, true}},
          false},
         [this] { m_bar->setVisible(m_document.hasConflict()); });
}

bool FileFlow::refusesForUnsavedCanon(const QString &title, const MigrationPlan &plan)
{
    const auto open = std::ranges::find_if(
        plan.canon, [&](const FileChange &change) { return m_hasUnsavedEdits(change.before.path); });
    if (open != plan.canon.end())
        reportFailure(
            title,
            Tr::tr("%1 has unsaved edits in another tab. Save it first.").arg(QFileInfo(open->before.path).fileName()));
    return open != plan.canon.end();
}

void FileFlow::runMigration(const MigrationPlan &plan)
{
    const QString title = Tr::tr("Not migrated");
    if (refusesForUnsavedCanon(title, plan))
        return;
    const WriteResult<Migration> migration = migrate(plan);
    if (!migration) {
        const WriteError &error = migration.error();
        const bool isStale = error.cause == WriteError::Cause::ChangedOnDisk;
        const auto replan = [this] { emit replanRequested(); };
        post({Tone::Error, title,
              isStale ? error.message + u' ' + Tr::tr("The preview is planned again; look at it, then migrate.")
                      : error.message});
        if (const auto own = findSecrets(m_document.text(), plan.dismissed);
            error.cause == WriteError::Cause::Secret && own && !own->isEmpty())
            explainSecrets(title, replan, Tr::tr("Redact"));
        m_document.checkDisk();
        replan();
        return;
    }
    m_migration = *migration;
    m_document.adoptWritten(migration->capsule);
    QStringList names;
    for (const Snapshot &written : migration->canon) {
        names += m_document.project().relativePath(written.path);
        m_migratedTo += written.path;
    }
    const QString done = names.isEmpty()
        ? Tr::tr("%n rule(s) cleared from the capsule.", nullptr, plan.leavingCount())
        : Tr::tr("%n rule(s) left the capsule. Written: %1.", nullptr, plan.leavingCount()).arg(names.join(", "_L1));
    post({migration->notes.isEmpty() ? Tone::Success : Tone::Warning,
          Tr::tr("Migrated"),
          (QStringList{done} + migration->notes).join(u' '),
          {{Tr::tr("Undo migration"), [this] { undoLastMigration(); }},
           {Tr::tr("Commit…"), [this] { emit commitRequested(); }}}});
}

void FileFlow::undoLastMigration()
{
    const QString title = Tr::tr("Not undone");
    if (!m_migration || refusesForUnsavedCanon(title, m_migration->plan))
        return;
    // Ctrl+Z alone brings the rules back into the editor, which is where this leads too.
    if (m_document.isModified() && m_document.file() != m_migration->plan.unmigrated) {
        reportFailure(title, Tr::tr("The capsule has been edited since the migration. Undo those edits first."));
        return;
    }
    const WriteResult<Snapshot> restored = undoMigration(*m_migration);
    if (!restored) {
        reportFailure(title, restored.error().message);
        return;
    }
    m_migration.reset();
    m_document.adoptWritten(*restored);
    post({Tone::Success, Tr::tr("Undone"), Tr::tr("The capsule and the canon are as they were before the migration.")});
}

void FileFlow::recover(const KeptCopy &draft)
{
    m_drafts.recover(draft);
    QStringList sentences{Tr::tr("These are your unsaved edits.")};
    if (!draft.leftOut.isEmpty())
        sentences +=
            Tr::tr("Secrets were left out of the recovery copy: %1.").arg(draft.leftOut.mid(0, 5).join(", "_L1));
    if (m_document.disk().exists() && m_document.disk().file.text() != draft.base)
        sentences += Tr::tr("The file had changed since, and those changes are merged in.");
    if (!m_document.hasConflict())
        post({Tone::Accent, Tr::tr("Recovered"), sentences.join(u' '), {{Tr::tr("Save"), [this] { save(); }, true}}});
}

void closeOnChange(QDialog *dialog, const Document &document)
{
    QObject::connect(&document, &Document::changedOutside, dialog, [dialog] {
        if (dialog->isVisible())
            dialog->reject();
    });
}

} // namespace capsule
