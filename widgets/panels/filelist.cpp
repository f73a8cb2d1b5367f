#include "widgets/panels/filelist.h"

#include "widgets/controls/parts.h"

#include <QDir>

namespace capsule {

FileList::FileList(const QString &objectName, const QString &caption, QWidget *parent)
    : QWidget(parent)
    , m_list(new RowList(caption, RowList::Height::OneLine))
{
    m_list->setObjectName(objectName);
    QLabel *label = captionLabel(caption);
    label->setIndent(8);
    label->setWordWrap(true);
    QVBoxLayout *column = makeColumn(this, {0, 8, 0, 0}, 6);
    column->addWidget(label);
    column->addWidget(m_list);
    connect(m_list, &RowList::opened, this, [this](int row) { emit fileChosen(m_paths.at(row)); });
    hide();
}

void FileList::setFiles(const QStringList &paths)
{
    constexpr qsizetype mostInSight = 6;
    if (std::exchange(m_paths, paths) == paths)
        return;
    QList<ListRow> rows;
    for (const QString &path : paths)
        rows.append({.title = path.section(u'/', -1), .tone = Tone::Accent, .toolTip = QDir::toNativeSeparators(path)});
    m_list->setRows(rows);
    m_list->setFixedHeight(int(std::min(paths.size(), mostInSight)) * std::max(0, m_list->sizeHintForRow(0))
                           + 2 * m_list->frameWidth());
    setVisible(!paths.isEmpty());
}

} // namespace capsule
