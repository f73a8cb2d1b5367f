#include "app/editor/page/commitflow.h"

#include "model/base/tr.h"
#include "model/text/words.h"
#include "widgets/dialogs/commitdialog.h"

namespace capsule {

CommitFlow::CommitFlow(OpenFile &file, SaveFlow &saves, MigrationFlow &migrations, NoticeBar *bar)
    : m_document(file.document)
    , m_inspector(file.inspector)
    , m_saves(saves)
    , m_migrations(migrations)
    , m_bar(bar)
{
    connect(&migrations, &MigrationFlow::commitRequested, this, &CommitFlow::start);
    connect(&m_document, &Document::changedOutside, this, [this] {
        if (m_dialog && m_dialog->isVisible() && !m_dialog->isRunning())
            plan();
    });
}

void CommitFlow::startAnchored()
{
    start();
    m_wantsAnchor = true;
}

void CommitFlow::start()
{
    m_wantsAnchor = false;
    if (m_document.isLarge())
        m_bar->postError(Tr::tr("Not committed"),
                         Tr::tr("A file above 1 MiB cannot be previewed. Commit it with git."));
    else if (!m_saves.refusesToWrite(Tr::tr("Not committed"), [this] { start(); }))
        plan();
}

void CommitFlow::plan()
{
    if (m_document.isLarge())
        return;
    m_planning.start(
        [project = m_document.project(), outline = m_document.outline(), migratedTo = m_migrations.migratedTo()](
            const Job::Ticket &) { return planCommit(project, outline, migratedTo); },
        [this](const Result<CommitPlan> &planned) {
            if (!planned && m_dialog)
                m_dialog->showFailure({planned.error().message});
            else if (!planned)
                m_bar->postError(Tr::tr("Not committed"), planned.error().message);
            else if (planned->capsule.text != m_document.text())
                plan();
            else
                show(*planned);
        });
}

void CommitFlow::show(const CommitPlan &plan)
{
    if (m_dialog) {
        m_dialog->setPlan(plan);
        return;
    }
    m_dialog = new CommitDialog(plan, m_bar->parentWidget());
    if (m_wantsAnchor)
        m_dialog->tickAnchor();
    connect(m_dialog, &CommitDialog::commitRequested, this, &CommitFlow::commit);
    connect(m_dialog, &CommitDialog::stopRequested, this, [this] { *m_isStopped = true; });
    connect(m_dialog, &QDialog::finished, this, [this] {
        m_planning.cancel();
        m_dialog.clear();
    });
    m_dialog->open();
}

void CommitFlow::commit()
{
    m_document.checkDisk();
    if (m_dialog->plan().capsule.text != m_document.text()) {
        m_dialog->showFailure({Tr::tr("%1 was changed in the meantime. Look at the changes again.")
                                   .arg(m_document.project().relativePath(m_document.path()))});
        plan();
        return;
    }
    const CommitRequest request = m_dialog->request();
    m_document.setText(m_dialog->capsuleText());
    if (m_document.isModified() && !m_saves.save()) {
        m_dialog->done(QDialog::Rejected); // The bar behind it says why.
        return;
    }
    m_dialog->showRunning();
    m_isStopped = std::make_shared<std::atomic_bool>(false);
    m_committing.start(
        [request, isStopped = m_isStopped](const Job::Ticket &cancelled) {
            return commitFiles(request, [&] { return cancelled() || *isStopped; });
        },
        [this, request](const std::expected<QString, CommitError> &made) {
            m_inspector.verify();
            if (!made) {
                m_dialog->showFailure(made.error());
                plan();
                return;
            }
            m_dialog->done(QDialog::Accepted);
            m_migrations.noteCommit();
            const QString subject = excerpt(request.message.trimmed().section(u'\n', 0, 0), 120);
            m_bar->post({Tone::Success, Tr::tr("Committed"), git::shortId(*made) + u' ' + subject});
        });
}

} // namespace capsule
