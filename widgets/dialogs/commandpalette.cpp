#include "widgets/dialogs/commandpalette.h"

#include "model/base/tr.h"

#include <QLineEdit>
#include <QTimer>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

CommandPalette::CommandPalette(const QString &title, const QString &hint, const QList<Entry> &entries, QWidget *parent)
    : Sheet(title, hint, Tr::tr("Go"), parent)
    , m_entries(entries)
    , m_list(new RowList(Tr::tr("Matches"), RowList::Height::OneLine))
{
    QLineEdit *words = namedLineEdit(u"palette"_s, Tr::tr("Find"));
    body()->addWidget(words);
    body()->addWidget(m_list, 1);
    connect(words, &QLineEdit::textEdited, this, &CommandPalette::filter);
    connect(m_list, &RowList::opened, this, &QDialog::accept);
    connect(this, &QDialog::accepted, parent, [this, parent] {
        // Once this dialog has gone, since the entry may open another.
        if (m_list->currentRow() >= 0)
            QTimer::singleShot(0, parent, m_shown.at(m_list->currentRow()).run);
    });
    filter({});
    words->setFocus();
    resizeWithin(620, 480);
}

void CommandPalette::filter(const QString &words)
{
    m_shown = m_entries;
    for (const QString &word : words.split(u' ', Qt::SkipEmptyParts))
        m_shown.removeIf([&](const Entry &entry) {
            return !(entry.group + u' ' + entry.title).contains(word, Qt::CaseInsensitive);
        });
    std::ranges::stable_partition(
        m_shown, [&](const Entry &entry) { return entry.title.startsWith(words, Qt::CaseInsensitive); });
    QList<ListRow> rows;
    for (const Entry &entry : std::as_const(m_shown))
        rows.append({.title = entry.title, .badges = {{entry.group}}});
    m_list->setRows(rows);
    m_list->setCurrentRow(0);
    acceptButton()->setEnabled(!rows.isEmpty());
}

void CommandPalette::keyPressEvent(QKeyEvent *event)
{
    const int direction = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (direction != 0 && m_list->count() > 0)
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + direction, 0, m_list->count() - 1));
    else
        Sheet::keyPressEvent(event);
}

} // namespace capsule
