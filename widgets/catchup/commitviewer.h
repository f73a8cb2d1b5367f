#pragma once

#include "model/git/commits.h"
#include "model/secrets/masked.h"
#include "widgets/dialogs/sheet.h"

class QPlainTextEdit;

namespace capsule {

class RowList;

/// One commit: its message, its files, and the diff of the chosen file.
class CommitViewer : public Sheet {
    Q_OBJECT

public:
    /// It opens on the file at `path`, if the commit changed that.
    CommitViewer(const Masked<git::CommitDetails> &details, const QString &path, QWidget *parent);

private:
    void showFile(int row);

    Masked<git::CommitDetails> m_details;
    RowList *m_files;
    QPlainTextEdit *m_diff;
};

} // namespace capsule
