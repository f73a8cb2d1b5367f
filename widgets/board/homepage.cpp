#include "widgets/board/homepage.h"

#include "model/text/tr.h"
#include "widgets/common/parts.h"
#include "widgets/common/rowlist.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {

HomePage::HomePage(QWidget *parent)
    : QScrollArea(parent)
    , m_drafts(makeColumn(nullptr, {}, 8))
    , m_recentCaption(captionLabel(Tr::tr("Recent")))
    , m_recentCard(makeFrame(FrameLook::Card))
    , m_recent(new RowList(Tr::tr("Recent files"), RowList::Height::TwoLines))
{
    setObjectName(u"home"_s);
    QLabel *title = titleLabel(Tr::tr("Your capsules"));
    title->setFont(scaledFont(title->font(), 1.45));
    QPushButton *open = makeButton(Tr::tr("Open a file…"), [this] { emit openRequested(); });
    QHBoxLayout *actions = makeRow(nullptr, {}, 8);
    actions->addWidget(open);
    actions->addWidget(makeButton(Tr::tr("Open a project folder…"), [this] { emit folderRequested(); }));
    actions->addWidget(makeButton(Tr::tr("New capsule…"), [this] { emit newRequested(); }, ButtonLook::Primary));
    actions->addWidget(makeButton(Tr::tr("Try the demo"), [this] { emit demoRequested(); }, ButtonLook::Link));
    actions->addStretch(1);
    m_recent->setObjectName(u"recent"_s);
    m_recent->setSelectionMode(QAbstractItemView::NoSelection);
    makeColumn(m_recentCard, {6, 6, 6, 6})->addWidget(m_recent);

    QVBoxLayout *column = scrollingColumn(this, {60, 28, 60, 28}, 12);
    column->addWidget(title);
    column->addWidget(wrappedLabel(
        Tr::tr("A capsule is the short Markdown file that carries a project's state from one agent to the next. "
               "Open one, or drop a file or a project folder on this window."),
        Tone::Muted));
    column->addLayout(actions);
    column->addLayout(m_drafts);
    column->addSpacing(6);
    column->addWidget(m_recentCaption);
    column->addWidget(m_recentCard);
    connect(m_recent, &RowList::opened, this, [this](int row) { emit fileChosen(QString(m_paths.at(row))); });
}

void HomePage::setRecentFiles(const QStringList &paths)
{
    m_paths = paths;
    QList<ListRow> rows;
    for (const QString &path : paths)
        rows.append({.title = shortNameOf(path), .subtitle = QDir::toNativeSeparators(path)});
    m_recent->setRows(rows);
    m_recent->fitToRows();
    m_recentCaption->setVisible(!paths.isEmpty());
    m_recentCard->setVisible(!paths.isEmpty());
}

void HomePage::setDrafts(const QList<KeptCopy> &drafts)
{
    clearLayout(m_drafts);
    for (const KeptCopy &draft : drafts) {
        QFrame *box = makeFrame(FrameLook::Inset);
        setTint(box, Tone::Warning);
        QHBoxLayout *row = makeRow(box, {12, 8, 12, 8}, 8);
        row->addWidget(
            wrappedLabel(
                glyphOf(Tone::Warning) + u' '
                + Tr::tr("Unsaved edits to %1 (%2)").arg(QDir::toNativeSeparators(draft.path), timeAgo(draft.time))),
            1);
        row->addWidget(makeButton(Tr::tr("Discard"), [this, draft] { emit discardRequested(draft); }));
        row->addWidget(
            makeButton(Tr::tr("Recover"), [this, draft] { emit recoverRequested(draft); }, ButtonLook::Primary));
        m_drafts->addWidget(box);
    }
}

QString shortNameOf(const QString &path)
{
    return QFileInfo(workingFolderOf(path)).fileName() + u" · "_s + QFileInfo(path).fileName();
}

} // namespace capsule
