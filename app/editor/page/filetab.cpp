#include "app/editor/page/filetab.h"

#include "widgets/catchup/sidepanel.h"
#include "widgets/migration/migrationview.h"

namespace capsule {

FileTab::FileTab(const DiskFile &disk, const UnsavedCheck &hasUnsavedEdits, QWidget *parent)
    : QWidget(parent)
    , m_file(disk, this)
    , m_page(m_file.document, m_file.inspector)
    , m_merges(m_file, m_page.noticeBar())
    , m_saves(m_file, m_merges, m_page.noticeBar(), hasUnsavedEdits)
    , m_migrations(m_file.document, m_saves, m_page.noticeBar(), hasUnsavedEdits)
    , m_commits(m_file, m_saves, m_migrations, m_page.noticeBar())
    , m_catchUp(m_file.document, m_file.inspector, m_page)
    , m_links(m_file.document, m_page, m_catchUp)
    , m_commands(m_file, m_page, m_merges, m_saves, m_catchUp)
{
    makeColumn(this)->addWidget(&m_page);
    connectPage();
    connect(&m_merges, &MergeFlow::saveRequested, &m_saves, &SaveFlow::save);
    connect(&m_merges, &MergeFlow::saveAsRequested, &m_saves, &SaveFlow::saveAs);
    connect(&m_saves, &SaveFlow::revealRequested, &m_page, [this](Range range) { m_page.reveal(range); });
    connect(&m_migrations, &MigrationFlow::replanRequested, &m_page, [this] { m_page.migration()->refresh(); });
    connect(&m_commands, &FileCommands::fileRequested, this, &FileTab::fileRequested);
}

void FileTab::connectPage()
{
    connect(&m_page, &DocumentPage::fileRequested, this, &FileTab::fileRequested);
    connect(&m_page, &DocumentPage::saveRequested, &m_saves, &SaveFlow::save);
    connect(&m_page, &DocumentPage::commitRequested, &m_commits, &CommitFlow::start);
    connect(&m_page, &DocumentPage::migrationRequested, &m_migrations, &MigrationFlow::run);
    connect(&m_page, &DocumentPage::briefRequested, &m_commands, [this] { m_commands.copyBrief(BriefKind::Start); });
    connect(&m_page, &DocumentPage::updatePromptRequested, &m_commands,
            [this] { m_commands.copyBrief(BriefKind::Update); });
    connect(m_page.side()->catchUp(), &CatchUpPanel::finishRequested, &m_commits, &CommitFlow::startAnchored);
    connect(&m_page, &DocumentPage::anchorRequested, &m_commands, &FileCommands::anchorAtHead);
    connect(&m_page, &DocumentPage::fillRequested, &m_commands, &FileCommands::fillFromGit);
    connect(&m_page, &DocumentPage::nextFileRequested, &m_commands, &FileCommands::startNextFile);
    connect(&m_page, &DocumentPage::fixChosen, &m_commands, &FileCommands::runFix);
    connect(&m_page, &DocumentPage::meaningChosen, &m_commands, [this](const QString &title, Concept meaning) {
        m_commands.applySetting(teachHeading(document().project(), title, meaning));
    });
}

void FileTab::refresh()
{
    document().checkDisk();
    inspector().verify();
    if (m_looks)
        m_looks->arrive();
}

void FileTab::rememberLooks()
{
    connect(&m_looks.emplace(m_file.document, m_page), &LookFlow::noted, this, &FileTab::looked);
}

void FileTab::showEvent(QShowEvent *)
{
    if (m_looks)
        m_looks->arrive();
}

} // namespace capsule
