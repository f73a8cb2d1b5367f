#include "app/editor/window/tabarea.h"

#include "model/base/tr.h"
#include "model/creation/demo.h"
#include "model/creation/newfiles.h"
#include "model/project/companions.h"
#include "model/project/discovery.h"
#include "model/project/recency.h"
#include "widgets/board/boardpage.h"
#include "widgets/controls/tabstrip.h"
#include "widgets/dialogs/dialogs.h"

#include <QDir>

#include <QPointer>
#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

TabArea::TabArea(Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_preferences(preferences)
    , m_notices(new NoticeBar(u"windowNotice"_s))
    , m_strip(new TabStrip)
    , m_board(preferences, m_notices)
{
    m_strip->addTab(m_board.tab(), u"⌂ "_s + Tr::tr("Board"));
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_notices);
    column->addWidget(m_strip, 1);

    connect(&m_board, &BoardFlow::pageMade, this, &TabArea::connectBoard);
    connect(m_notices, &NoticeBar::focusReleased, this, &TabArea::focusCurrentTab);
    connect(m_strip, &QTabWidget::tabCloseRequested, this, [this](int index) {
        if (auto *tab = qobject_cast<FileTab *>(m_strip->widget(index)))
            closeTab(tab);
    });
    connect(m_strip, &QTabWidget::currentChanged, this, [this] {
        followCurrentTab();
        if (FileTab *tab = currentTab())
            tab->page().showView(tab->page().view());
        else
            m_board.page()->resume();
    });
}

// The tabs go first, since their signals lead back here.
TabArea::~TabArea()
{
    m_strip->disconnect(this);
    qDeleteAll(tabs());
}

void TabArea::connectBoard(const BoardPage *board)
{
    connect(board, &BoardPage::newRequested, this, [this] { emit createRequested({}); });
    connect(board, &BoardPage::openRequested, this, &TabArea::openRequested);
    connect(board, &BoardPage::demoRequested, this, &TabArea::openDemo);
    connect(board, &BoardPage::fileChosen, this, &TabArea::open, Qt::QueuedConnection);
}

Result<FileTab *> TabArea::open(const QString &fileOrFolder)
{
    const Result<QString> path = findCapsule(fileOrFolder);
    if (!path) {
        offerWaysToStart(fileOrFolder, path.error().message);
        return std::unexpected(path.error());
    }
    if (FileTab *tab = tabFor(*path)) {
        m_strip->setCurrentWidget(tab);
        return tab;
    }
    const Result<DiskFile> disk = readForEditing(*path);
    if (!disk) {
        m_notices->post({Tone::Error, Tr::tr("Not opened"), disk.error().message});
        if (!QFileInfo::exists(*path))
            m_board.forget(*path);
        return std::unexpected(disk.error());
    }
    FileTab *tab = addTab(*disk);
    showNewTab(tab);
    if (QFileInfo(fileOrFolder).isDir())
        explainChoice(tab);
    m_board.remember(*path);
    m_preferences.setArrangement(arrangement()); // Not only at the end, so that it outlasts a crash.
    return tab;
}

void TabArea::offerWaysToStart(const QString &folder, const QString &cause)
{
    const auto addToBoard = [this, folder] {
        m_board.addFolder(folder);
        showBoard();
    };
    const auto copyPrompt = [this, folder] { copyBrief(m_notices, usualCapsulePathIn(folder), {}, BriefKind::Update); };
    Notice notice{Tone::Accent,
                  Tr::tr("No capsule"),
                  cause,
                  {{Tr::tr("Search this folder"), addToBoard},
                   {Tr::tr("Copy a prompt to write one"), copyPrompt},
                   {Tr::tr("Create one…"), [this, folder] { emit createRequested(folder); }, true}}};
    if (const QStringList memories = memoriesOf(resolvedPath(folder)); !memories.isEmpty())
        notice.actions.prepend(
            {Tr::tr("Open its memories"), [this, memories] { std::ignore = open(memories.first()); }});
    m_notices->post(notice);

    constexpr int mostCommits = 5000;
    m_lookingForDeleted.start(
        [folder](const Job::Ticket &cancelled) { return deletedCapsuleOf(folder, mostCommits, cancelled); },
        [this, notice, shown = m_notices->text()](const std::optional<DeletedCapsule> &deleted) {
            if (!deleted || !m_notices->isVisible() || m_notices->text() != shown)
                return;
            Notice offer = notice;
            offer.message = Tr::tr("%1 was deleted. Git still has its last text.").arg(shortNameOf(deleted->path));
            offer.actions.last().isPrimary = false;
            offer.actions.append(
                {Tr::tr("Recover it"), [this, deleted] { openUnsaved(deleted->path, deleted->text); }, true});
            m_notices->post(offer);
        });
}

void TabArea::explainChoice(FileTab *tab)
{
    m_explaining.start([path = tab->document().path()](const Job::Ticket &) { return reasonForChoosing(path); },
                       [tab = QPointer(tab)](const QString &reason) {
                           if (!tab || reason.isEmpty() || tab->page().noticeBar()->isVisible())
                               return;
                           tab->page().noticeBar()->post(
                               {Tone::Accent,
                                Tr::tr("More than one capsule"),
                                reason,
                                {{Tr::tr("Pin this one"), [tab] { tab->commands().pinAsCapsule(); }}}});
                       });
}

Result<> TabArea::openEach(const QStringList &paths)
{
    std::optional<QString> failed;
    for (const QString &path : paths) {
        if (!open(path) && !failed)
            failed = path;
    }
    // Once more, since the files after it have taken its notice away.
    return failed ? open(*failed).transform([](FileTab *) {}) : Result<>();
}

FileTab *TabArea::openAnyway(const QString &path)
{
    FileTab *tab = tabFor(path);
    if (!tab)
        tab = addTab(readDiskFile(path).value_or(DiskFile{.path = path}));
    m_strip->setCurrentWidget(tab);
    return tab;
}

Result<FileTab *> TabArea::openDemo()
{
    const Result<QString> path = makeDemo();
    if (!path)
        m_notices->post({Tone::Error, Tr::tr("No demo"), path.error().message});
    return path.and_then([this](const QString &capsule) { return open(capsule); });
}

void TabArea::create(const Format &format, const QString &path)
{
    if (FileTab *open = tabFor(path))
        m_strip->setCurrentWidget(open);
    else
        openUnsaved(path, newCapsuleText(format, path))->page().revealFirstGap();
}

FileTab *TabArea::openUnsaved(const QString &path, const QString &text)
{
    FileTab *tab = tabFor(path);
    if (!tab) {
        tab = addTab({.path = path});
        tab->document().startWith(text);
    }
    showNewTab(tab);
    return tab;
}

FileTab *TabArea::addTab(const DiskFile &disk)
{
    auto *tab = new FileTab(disk, [this](const QString &path) {
        FileTab *other = tabFor(path);
        return other && other != currentTab() && other->document().isModified();
    });
    tab->page().setPanels(m_panels);
    if (m_preferences.remembers())
        tab->rememberLooks();
    connect(tab, &FileTab::looked, this, [this, tab] { m_board.board().recheck(tab->document().path()); });
    connect(&tab->page(), &DocumentPage::stateChanged, this, &TabArea::followCurrentTab);
    connect(tab, &FileTab::fileRequested, this, &TabArea::open);
    connect(&tab->page(), &DocumentPage::panelsMoved, this, [this](const QByteArray &panels) { m_panels = panels; });
    connect(&tab->document(), &Document::saved, this, [this, tab] {
        m_board.remember(tab->document().path());
        closeOthersOnItsFile(tab);
    });

    m_strip->addClosableTab(tab);
    return tab;
}

void TabArea::showNewTab(FileTab *tab)
{
    m_strip->setCurrentWidget(tab);
    m_notices->hide();
    emit fileOpened();
}

Arrangement TabArea::arrangement() const
{
    Arrangement now{.current = currentTab() ? currentTab()->document().path() : QString(),
                    .geometry = window()->saveGeometry(),
                    .panels = m_panels};
    for (FileTab *tab : tabs())
        now.tabs.append({tab->document().path(), tab->page().view()});
    return now;
}

void TabArea::arrange(const Arrangement &arrangement)
{
    window()->restoreGeometry(arrangement.geometry);
    m_panels = arrangement.panels;
    for (const Arrangement::Tab &tab : arrangement.tabs) {
        if (const Result<DiskFile> disk = readForEditing(tab.path); disk && !tabFor(tab.path))
            addTab(*disk)->page().setFirstView(tab.view);
    }
    if (FileTab *tab = arrangement.current.isEmpty() ? nullptr : tabFor(arrangement.current))
        showNewTab(tab);
    followCurrentTab();
}

void TabArea::closeTab(FileTab *tab, const std::function<void()> &then)
{
    const auto finish = [this, tab, then] {
        removeTab(tab);
        if (then)
            then();
    };
    if (!tab->document().isModified()) {
        finish();
        return;
    }
    m_strip->setCurrentWidget(tab);
    askToSave(tab, shortNameOf(tab->document().path()), [tab, finish](bool saves) {
        if (!saves || tab->saves().save())
            finish();
    });
}

void TabArea::removeTab(FileTab *tab)
{
    m_strip->removeTab(m_strip->indexOf(tab));
    tab->disconnect(this);
    tab->page().disconnect(this);
    tab->deleteLater();
    m_preferences.setArrangement(arrangement());
}

// Save as may have replaced a file that another tab shows.
void TabArea::closeOthersOnItsFile(FileTab *tab)
{
    for (FileTab *other : tabs()) {
        if (other != tab && !other->document().isModified()
            && resolvedPath(other->document().path()) == resolvedPath(tab->document().path()))
            removeTab(other);
    }
}

bool TabArea::saveAll()
{
    const QList<FileTab *> all = tabs();
    const auto failed =
        std::ranges::find_if(all, [](FileTab *tab) { return tab->document().isModified() && !tab->saves().save(); });
    if (failed != all.end())
        m_strip->setCurrentWidget(*failed);
    return failed == all.end();
}

void TabArea::showBoard()
{
    m_strip->setCurrentIndex(0);
    m_notices->hide();
}

void TabArea::focusCurrentTab()
{
    if (FileTab *tab = currentTab())
        tab->page().focusView();
    else
        m_board.page()->resume();
}

void TabArea::stepTab(int direction)
{
    m_strip->step(direction);
}

bool TabArea::hasUnsavedEdits() const
{
    return std::ranges::any_of(tabs(), [](FileTab *tab) { return tab->document().isModified(); });
}

FileTab *TabArea::currentTab() const
{
    return qobject_cast<FileTab *>(m_strip->currentWidget());
}

QList<FileTab *> TabArea::tabs() const
{
    QList<FileTab *> all;
    for (int i = 1; i < m_strip->count(); ++i)
        all += static_cast<FileTab *>(m_strip->widget(i));
    return all;
}

FileTab *TabArea::tabFor(const QString &path) const
{
    const QList<FileTab *> all = tabs();
    const auto found = std::ranges::find_if(
        all, [&](FileTab *tab) { return resolvedPath(tab->document().path()) == resolvedPath(path); });
    return found == all.end() ? nullptr : *found;
}

void TabArea::followCurrentTab()
{
    for (FileTab *tab : tabs()) {
        m_strip->setTitle(m_strip->indexOf(tab), tab->name() + (tab->document().isModified() ? u" ●"_s : QString()),
                          QDir::toNativeSeparators(tab->document().path()));
    }
    emit stateChanged();
}

} // namespace capsule
