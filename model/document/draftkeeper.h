#pragma once

#include "model/document/document.h"
#include "model/document/inspector.h"
#include "model/storage/keptcopies.h"

#include <QLockFile>
#include <QThreadPool>

#include <atomic>

namespace capsule {

/// Keeps a document's unsaved text, and the uncommitted versions that get overwritten, safe outside the repository.
/// The draft goes when the text is saved or the document is closed in an orderly way. It lives on the GUI thread and
/// writes on one of its own; the document and the inspector must outlive it.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    DraftKeeper(Document &document, const Inspector &inspector, QObject *parent = nullptr);
    ~DraftKeeper() override;
    Q_DISABLE_COPY_MOVE(DraftKeeper)

    /// Restores a draft into the document. The old copy goes once this keeper has written its own.
    /// Returns whether the file had changed since.
    bool recover(const KeptCopy &draft);

signals:
    void failed(const QString &cause);

private:
    void keepDraft();
    void keepVersion(const QString &text);

    Document &m_document;
    const Inspector &m_inspector;
    QString m_file;
    QString m_recoveredFile;
    QLockFile m_lock;
    QTimer m_delay;
    std::atomic_int m_newest = 0; ///< The number of the last draft that was handed to the writer.
    QThreadPool m_writer; ///< One thread, so that writes and removals keep their order.
};

/// The drafts whose editor is no longer running, newest first.
QList<KeptCopy> abandonedDrafts();
void discardDraft(const KeptCopy &draft);

} // namespace capsule
