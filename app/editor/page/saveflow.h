#pragma once

#include "app/editor/page/mergeflow.h"

namespace capsule {

/// Says whether another tab has unsaved edits to a file.
using UnsavedCheck = std::function<bool(const QString &path)>;

/// Saves one file. When the gate refuses, it says why in the bar and offers the way out.
class SaveFlow : public QObject {
    Q_OBJECT

public:
    using Retry = std::function<void()>;

    SaveFlow(OpenFile &file, MergeFlow &merges, NoticeBar *bar, UnsavedCheck hasUnsavedEdits);

    /// Whether the file is now saved.
    bool save();
    void saveAs();
    /// Whether a secret or an open conflict keeps the text from being written. `retry` runs after a redaction.
    bool refusesToWrite(const QString &title, const Retry &retry);

signals:
    void revealRequested(capsule::Range range);

private:
    void saveTo(const QString &path);
    void explainRefusal(const QString &title, const WriteError &error, const Retry &retry);
    void explainSecrets(const QString &title, const Retry &retry, const QString &redactLabel);

    Document &m_document;
    Inspector &m_inspector;
    MergeFlow &m_merges;
    NoticeBar *m_bar;
    UnsavedCheck m_hasUnsavedEdits;
};

} // namespace capsule
