#pragma once

#include "app/editor/page/openfile.h"
#include "widgets/controls/noticebar.h"

namespace capsule {

/// Saving one file, and what is said and offered when that is refused or the disk changes.
class FileFlow : public QObject {
    Q_OBJECT

public:
    /// Says whether another tab has unsaved edits to a file.
    using UnsavedCheck = std::function<bool(const QString &path)>;

    FileFlow(OpenFile &file, NoticeBar *bar, UnsavedCheck hasUnsavedEdits);

    /// Whether the file is now saved.
    bool save();
    void saveAs();
    void recover(const KeptCopy &draft);
    /// Whether a secret or an open conflict keeps the text from being written. If so, the bar offers the way out.
    bool refusesToWrite(const QString &title, const std::function<void()> &retry);
    bool refusesForConflict(const QString &title);
    NoticeBar *bar() const { return m_bar; }
    bool hasUnsavedEditsElsewhere(const QString &path) const { return m_hasUnsavedEdits(path); }
    void reportFailure(const QString &title, const QString &cause);

signals:
    void revealRequested(capsule::Range range);

private:
    using Retry = std::function<void()>;

    void saveTo(const QString &path);
    void explainRefusal(const QString &title, const WriteError &error, const Retry &retry);
    void explainSecrets(const QString &title, const Retry &retry, const QString &redactLabel);
    void explainOutsideChange(Document::OutsideChange change, const QString &before);
    void offerToResolve(Tone tone, const QString &title);

    Document &m_document;
    Inspector &m_inspector;
    DraftKeeper &m_drafts;
    NoticeBar *m_bar;
    UnsavedCheck m_hasUnsavedEdits;
};

/// Closes a dialog when the text that it was made from changes.
void closeOnChange(QDialog *dialog, const Document &document);

} // namespace capsule
