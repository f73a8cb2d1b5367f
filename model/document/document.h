#pragma once

#include "model/compare/merge.h"
#include "model/document/latewrites.h"
#include "model/document/undohistory.h"
#include "model/migration/plan.h"
#include "model/secrets/knownsecrets.h"
#include "model/storage/pathwatcher.h"

namespace capsule {

/// Reads a file for the window, which also refuses a line, or a number of lines, that would take Qt many seconds.
Result<DiskFile> readForEditing(const QString &path);

/// One open file: its text, the undo stack, and what the disk held when it was last read or written.
/// Views send it edits and redraw from its signals. It lives on the GUI thread, as long as its tab.
class Document : public QObject {
    Q_OBJECT

public:
    using Grouping = UndoHistory::Grouping;

    /// What became of a change that another program made. A file emptied under unsaved edits counts as deleted.
    enum class OutsideChange { Reloaded, Merged, Conflicting, Deleted, Unreadable };

    /// Above this many characters there is no form, and only secrets are looked for.
    static constexpr qsizetype largestOutlined = qsizetype(1024) * 1024;

    /// A missing file gives a document that has not been saved yet.
    explicit Document(const DiskFile &disk, QObject *parent = nullptr);

    const QString &path() const { return m_disk.path; }
    const Project &project() const { return m_project; }
    Reading reading() const;
    const FileText &file() const { return m_file; }
    const QString &text() const { return m_file.text(); }
    const DiskFile &disk() const { return m_disk; }
    /// Whether this editor wrote what is on disk.
    bool isDiskOwnWrite() const { return m_isDiskOwnWrite; }
    bool isModified() const;
    bool isLarge() const { return text().size() > largestOutlined; }
    /// Those of the text and of the disk.
    KnownSecrets secrets() const;
    /// Parsed on first use after a change.
    const Outline &outline() const;

    /// One undo step.
    void apply(const Edits &edits, Grouping grouping = Grouping::Step);
    /// Touches only the lines that differ.
    void setText(const QString &text);
    /// Gives a new document its first text, which undo does not take away.
    void startWith(const QString &text) { setFile(FileText(text)); }
    void convertToUtf8();
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    /// Takes back the operator's last edit, and never what another program wrote.
    void undo();
    void redo();

    WriteResult<> save();
    /// Replaces whatever is at `path`: the operator has chosen it.
    WriteResult<> saveAs(const QString &path);
    /// Lets saves follow a link that leads out of the project.
    void allowLeavingProject() { m_mayLeaveProject = true; }
    /// Takes on what a migration, or undoing one, wrote to this file. It replaces any unsaved edits.
    void adoptWritten(const DiskFile &written);
    MigrationSource migrationSource() const { return {m_disk, m_file, outline(), m_project}; }

    /// Reads the file and the project's settings again, and takes in what changed.
    void checkDisk();
    /// Why the file could not be read at the last try.
    const QString &readError() const { return m_readError; }
    bool hasConflict() const { return m_conflicting.has_value(); }
    /// The merge with what is on disk, while there is a conflict.
    Merge pendingMerge() const;
    void resolveConflict(const QList<Merge::Choice> &choices);
    /// Brings back unsaved text that was written against `base`, merging if the file has changed since.
    void restoreDraft(const QString &text, const QString &base);

signals:
    void textChanged();
    /// After an undo or redo: where the change ends.
    void stepped(qsizetype offset);
    /// The path, the project's settings, or what is on disk.
    void contextChanged();
    void saved();
    /// `before` is the text that was in the editor.
    void changedOutside(capsule::Document::OutsideChange change, const QString &before);
    /// A text that was on disk, and that this editor's own save did not simply move past, is there no more.
    void overwritten(const QString &text);

private:
    void change(const FileText &file, Grouping grouping = Grouping::Step, std::optional<qsizetype> from = {});
    void setFile(const FileText &file);
    void setDisk(const DiskFile &disk, bool isOwnWrite);
    void takeIn(const DiskFile &theirs, const QString &text);
    void mergeLateWrite(const QString &base, const QString &theirs);
    void changeFromOutside(const FileText &file);
    void reloadProject();

    FileText m_file;
    DiskFile m_disk; ///< Keeps its text after a deletion, as the base for a merge.
    bool m_isDiskOwnWrite = false;
    std::optional<DiskFile> m_conflicting;
    QString m_readError;
    Project m_project;
    bool m_mayLeaveProject = false;
    UndoHistory m_history;
    PathWatcher m_watcher;
    LateWrites m_lateWrites;
    mutable std::optional<Outline> m_outline;
};

} // namespace capsule
