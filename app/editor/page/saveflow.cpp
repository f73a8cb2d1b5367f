#include "app/editor/page/saveflow.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "widgets/controls/popups.h"

using namespace Qt::StringLiterals;

namespace capsule {

SaveFlow::SaveFlow(OpenFile &file, MergeFlow &merges, NoticeBar *bar, UnsavedCheck hasUnsavedEdits)
    : m_document(file.document)
    , m_inspector(file.inspector)
    , m_merges(merges)
    , m_bar(bar)
    , m_hasUnsavedEdits(std::move(hasUnsavedEdits))
{
    connect(&m_document, &Document::saved, m_bar, &QWidget::hide);
}

bool SaveFlow::refusesToWrite(const QString &title, const Retry &retry)
{
    if (m_merges.refusesForConflict(title))
        return true;
    const Result<QList<Secret>> secrets = findSecrets(m_document.text(), m_document.project().settings.dismissed);
    if (!secrets)
        m_bar->postError(title, secrets.error().message);
    else if (!secrets->isEmpty())
        explainSecrets(title, retry, Tr::tr("Redact"));
    else
        return false;
    return true;
}

bool SaveFlow::save()
{
    const WriteResult<> saved = m_document.save();
    if (!saved)
        explainRefusal(Tr::tr("Not saved"), saved.error(), [this] { save(); });
    return saved.has_value();
}

void SaveFlow::saveAs()
{
    QFileDialog *dialog = makeFileDialog(m_bar->window(), Tr::tr("Save as"), m_document.path(), QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this, &SaveFlow::saveTo);
    dialog->open();
}

void SaveFlow::saveTo(const QString &path)
{
    if (m_hasUnsavedEdits(path))
        m_bar->postError(
            Tr::tr("Not saved"),
            Tr::tr("%1 has unsaved edits in another tab. Save or close that first.").arg(QFileInfo(path).fileName()));
    else if (const WriteResult<> saved = m_document.saveAs(path); !saved)
        explainRefusal(Tr::tr("Not saved"), saved.error(), [this, path] { saveTo(path); });
}

void SaveFlow::explainRefusal(const QString &title, const WriteError &error, const Retry &retry)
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
        if (!m_merges.refusesForConflict(title) && (m_bar->isHidden() || error.path != m_document.path()))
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

void SaveFlow::explainSecrets(const QString &title, const Retry &retry, const QString &redactLabel)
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

} // namespace capsule
