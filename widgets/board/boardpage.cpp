#include "widgets/board/boardpage.h"

#include "model/base/tr.h"
#include "widgets/board/boardtable.h"
#include "widgets/controls/meter.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/popups.h"
#include "widgets/textedit/textinput.h"

#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

BoardPage::BoardPage(Board &board, QWidget *parent)
    : QWidget(parent)
    , m_board(board)
    , m_filter(new QLineEdit)
    , m_addFolder(new Button(Tr::tr("Add folder…"), [this] { emit addFolderRequested(); }))
    , m_drafts(makeColumn(nullptr, {}, 8))
    , m_card(new Frame(Frame::Look::Card))
    , m_table(new BoardTable(board))
    , m_welcome(makeWelcome())
    , m_status(wrappedLabel({}, Tone::Muted))
    , m_progress(new Meter(Tr::tr("Verifying…")))
    , m_folders(new Button({}, [this] { showFolders(); }, Button::Look::Link))
{
    makeColumn(m_card, {1, 3, 1, 5})->addWidget(m_table);
    QVBoxLayout *column = makeColumn(this, {40, 26, 40, 16}, 12);
    column->addLayout(makeHeading());
    column->addLayout(m_drafts);
    column->addWidget(m_card);
    column->addWidget(m_welcome);
    column->addLayout(makeFooter());
    column->addStretch(0);

    connect(m_table, &BoardTable::opened, this, &BoardPage::fileChosen);
    connect(m_table, &BoardTable::guardsRequested, this, &BoardPage::guardsRequested);
    connect(m_table, &BoardTable::menuRequested, this, &BoardPage::menuRequested);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_table->rows().setFilter(text);
        followBoard();
    });
    connect(&board, &Board::progressed, this, &BoardPage::followBoard);
    followBoard();
}

QLayout *BoardPage::makeHeading()
{
    QLabel *title = titleLabel(Tr::tr("Your projects"));
    title->setFont(scaledFont(title->font(), 1.4));
    m_filter->setObjectName(u"boardFilter"_s);
    m_filter->setPlaceholderText(Tr::tr("Search every capsule and canon…"));
    m_filter->setAccessibleName(Tr::tr("Search every capsule and canon"));
    m_filter->setMaximumWidth(340);
    m_filter->installEventFilter(this);
    QHBoxLayout *row = makeRow(nullptr, {}, 8);
    row->addWidget(title, 1);
    row->addWidget(m_filter, 1);
    row->addWidget(m_addFolder);
    row->addWidget(new Button(Tr::tr("Open…"), [this] { emit openRequested(); }));
    row->addWidget(new Button(Tr::tr("New capsule…"), [this] { emit newRequested(); }, Button::Look::Primary));
    return row;
}

QWidget *BoardPage::makeWelcome()
{
    auto *box = new Frame(Frame::Look::Ghost);
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QVBoxLayout *column = makeColumn(box, {28, 28, 28, 28}, 12);
    for (QLabel *label :
         {titleLabel(Tr::tr("See at a glance which capsules can be trusted")),
          wrappedLabel(Tr::tr("A capsule is the short Markdown file that carries a project's state from one agent to "
                              "the next. Add the folder that holds your repositories, and each one is listed here."),
                       Tone::Muted)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(new Button(Tr::tr("Try the demo"), [this] { emit demoRequested(); }), 0, Qt::AlignCenter);
    return box;
}

QLayout *BoardPage::makeFooter()
{
    m_status->setObjectName(u"boardStatus"_s);
    QHBoxLayout *row = makeRow(nullptr, {4, 0, 0, 0}, 10);
    row->addWidget(m_progress);
    row->addWidget(m_status, 1);
    row->addWidget(m_folders);
    return row;
}

void BoardPage::followBoard()
{
    const qsizetype count = m_board.rows().size();
    const qsizetype pending = std::ranges::count_if(m_board.rows(), &BoardRow::isPending);
    const int shown = m_table->rows().rowCount();
    const bool isSearching = m_board.isSearching();
    const bool hadNoRows = m_card->isHidden();
    m_card->setVisible(count > 0);
    m_filter->setVisible(count > 0);
    m_welcome->setVisible(count == 0 && !isSearching);
    m_progress->setVisible(pending > 0);
    m_progress->setShare(pending > 0 ? double(count - pending) / double(count) : 1, Tone::Accent);
    m_folders->setVisible(!m_board.folders().isEmpty());
    m_folders->setText(Tr::tr("%n folder(s)", nullptr, m_board.folders().size()) + u" ▾"_s);

    QStringList sentences;
    if (pending > 0)
        sentences += Tr::tr("Verified %1 of %2.").arg(count - pending).arg(count);
    else if (isSearching)
        sentences += Tr::tr("Looking for capsules…");
    else if (shown < count)
        sentences += Tr::tr("The search finds %1 of %2.").arg(shown).arg(count);
    else if (count > 0 || !m_board.folders().isEmpty())
        sentences +=
            Tr::tr("%n capsule(s) found.", nullptr, std::ranges::count_if(m_board.rows(), &BoardRow::hasCapsule));
    for (const QString &folder : m_board.missingFolders())
        sentences += Tr::tr("The folder %1 is gone.").arg(QDir::toNativeSeparators(folder));
    m_status->setText(sentences.join(u' '));
    if (hadNoRows && count > 0 && focusWidget() == m_addFolder)
        resume();
    // Until the operator has picked a row, the focus stays on whichever is worst.
    if (!m_table->selectionModel()->hasSelection())
        m_table->selectionModel()->setCurrentIndex(m_table->rows().index(0, 0), QItemSelectionModel::NoUpdate);
}

void BoardPage::showFolders()
{
    QMenu *menu = makePopup(this);
    menu->addAction(Tr::tr("Search the folders again"), &m_board, &Board::refresh);
    menu->addSeparator();
    for (const QString &folder : m_board.folders())
        menu->addAction(withoutMnemonic(Tr::tr("Take %1 off the board").arg(QDir::toNativeSeparators(folder))), this,
                        [this, folder] { emit removeFolderRequested(folder); });
    menu->popup(m_folders->mapToGlobal(m_folders->rect().bottomLeft()));
}

void BoardPage::setDrafts(const QList<KeptCopy> &drafts)
{
    clearLayout(m_drafts);
    for (const KeptCopy &draft : drafts) {
        auto *box = new Frame(Frame::Look::Inset);
        box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        box->setTint(Tone::Warning);
        QHBoxLayout *row = makeRow(box, {12, 8, 12, 8}, 8);
        row->addWidget(
            wrappedLabel(
                glyphOf(Tone::Warning) + u' '
                + Tr::tr("Unsaved edits to %1 (%2)").arg(QDir::toNativeSeparators(draft.path), timeAgo(draft.time))),
            1);
        row->addWidget(new Button(Tr::tr("Discard"), [this, draft] { emit discardRequested(draft); }));
        row->addWidget(
            new Button(Tr::tr("Recover"), [this, draft] { emit recoverRequested(draft); }, Button::Look::Primary));
        m_drafts->addWidget(box);
    }
}

void BoardPage::resume()
{
    (m_card->isHidden() ? static_cast<QWidget *>(m_addFolder) : m_table)->setFocus();
}

void BoardPage::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void BoardPage::showEvent(QShowEvent *)
{
    m_board.setActive(true);
}

void BoardPage::hideEvent(QHideEvent *)
{
    m_board.setActive(false);
}

bool BoardPage::eventFilter(QObject *, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!key || (!isEnter(key) && key->key() != Qt::Key_Down && key->key() != Qt::Key_Escape))
        return false;
    if (key->key() == Qt::Key_Escape)
        m_filter->clear();
    m_table->setFocus();
    if (const QModelIndex first = m_table->rows().index(0, 0); first.isValid() && isEnter(key))
        emit fileChosen(m_table->rows().rowAt(first).path);
    return true;
}

} // namespace capsule
