#pragma once

#include "app/editor/page/commitflow.h"
#include "app/editor/page/filecommands.h"
#include "app/editor/page/linkflow.h"

namespace capsule {

/// One tab. It owns an open file, the page that shows it and the flows that act on it, and connects them.
/// None of those parts knows the tab.
class FileTab : public QWidget {
    Q_OBJECT

public:
    FileTab(const DiskFile &disk, const UnsavedCheck &hasUnsavedEdits, QWidget *parent = nullptr);

    Document &document() { return m_file.document; }
    Inspector &inspector() { return m_file.inspector; }
    DocumentPage &page() { return m_page; }
    MergeFlow &merges() { return m_merges; }
    SaveFlow &saves() { return m_saves; }
    MigrationFlow &migrations() { return m_migrations; }
    CommitFlow &commits() { return m_commits; }
    FileCommands &commands() { return m_commands; }

    /// "project · file"
    QString name() const { return shortNameOf(m_file.document.path()); }
    /// Reads the disk and the repository again, since watchers miss changes on network drives.
    void refresh();

signals:
    void fileRequested(const QString &path);

private:
    void connectPage();

    OpenFile m_file;
    DocumentPage m_page;
    MergeFlow m_merges;
    SaveFlow m_saves;
    MigrationFlow m_migrations;
    CommitFlow m_commits;
    CatchUpFlow m_catchUp;
    LinkFlow m_links;
    FileCommands m_commands;
};

} // namespace capsule
