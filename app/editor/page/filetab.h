#pragma once

#include "app/editor/page/commitflow.h"
#include "app/editor/page/filecommands.h"
#include "app/editor/page/linkflow.h"
#include "app/editor/page/lookflow.h"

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
    /// From now on, what the operator sees here is remembered.
    void rememberLooks();

signals:
    void fileRequested(const QString &path);
    void looked();

protected:
    void showEvent(QShowEvent *event) override;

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
    std::optional<LookFlow> m_looks;
};

} // namespace capsule
