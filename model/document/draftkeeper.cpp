#include "model/document/draftkeeper.h"

#include <QUuid>
#include <algorithm>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString lockFileOf(const QString &draftFile)
{
    return draftFile + ".lock"_L1;
}

} // namespace

DraftKeeper::DraftKeeper(Document &document, const Inspector &inspector, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_file(draftsFolder() + u'/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".txt"_L1)
    , m_lock(lockFileOf(m_file))
    , m_delay(this)
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(1s);
    // Not restarted by each key, or steady typing would never be drafted.
    const auto schedule = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::keepDraft);
    connect(&document, &Document::textChanged, this, schedule);
    connect(&document, &Document::contextChanged, this, schedule);
    connect(&document, &Document::saved, this, &DraftKeeper::keepDraft);
    connect(&document, &Document::overwritten, this, &DraftKeeper::keepVersion);
    if (document.isModified())
        schedule();
}

DraftKeeper::~DraftKeeper()
{
    m_writer.waitForDone();
    QFile::remove(m_file);
}

bool DraftKeeper::recover(const KeptCopy &draft)
{
    const DiskFile disk = m_document.disk();
    const QString base = baseOf(draft, disk.file.text(), m_document.project().settings.dismissed);
    m_document.restoreDraft(draft.text, base);
    m_recoveredFile = draft.file;
    keepDraft();
    return disk.exists() && disk.file.text() != base;
}

void DraftKeeper::keepDraft()
{
    m_delay.stop();
    std::optional<KeptCopy> draft;
    if (m_document.isModified())
        draft = {m_file, m_document.path(), m_document.text(), m_document.disk().file.text(),
                 QDateTime::currentDateTime()};
    m_writer.start([this, draft, dismissed = m_document.project().settings.dismissed, recovered = m_recoveredFile,
                    number = ++m_newest] {
        // In a large file, typing is quicker than drafting.
        if (number != m_newest)
            return;
        // Locked first, or another editor could find the draft and take it for abandoned.
        if (draft && !m_lock.isLocked()) {
            makePrivateFolder(draftsFolder());
            m_lock.tryLock();
        }
        const Result<> kept = draft ? keepCopy(*draft, dismissed) : Result<>();
        if (!kept) {
            emit failed(kept.error().message);
            return;
        }
        if (!draft)
            QFile::remove(m_file);
        if (!recovered.isEmpty())
            QFile::remove(recovered);
    });
}

void DraftKeeper::keepVersion(const QString &text)
{
    const Surroundings *surroundings = m_inspector.surroundings();
    const auto hasText = [&](const Lineage::Entry &entry) { return entry.outline.text == text; };
    if (surroundings && std::ranges::any_of(surroundings->repo.lineage.entries(), hasText))
        return;
    m_writer.start([this, text, path = m_document.path(), dismissed = m_document.project().settings.dismissed] {
        if (const Result<QString> kept = keepOverwritten(path, text, dismissed); !kept)
            emit failed(kept.error().message);
    });
}

QList<KeptCopy> abandonedDrafts()
{
    QList<KeptCopy> drafts = keptCopiesIn(draftsFolder());
    drafts.removeIf([](const KeptCopy &draft) {
        // A lock can be removed only once its editor is dead. To take it instead would need room on the disk.
        return !QLockFile(lockFileOf(draft.file)).removeStaleLockFile() && QFileInfo::exists(lockFileOf(draft.file));
    });
    return drafts;
}

void discardDraft(const KeptCopy &draft)
{
    QFile::remove(draft.file);
}

} // namespace capsule
