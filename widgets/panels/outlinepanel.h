#pragma once

#include "model/document/inspector.h"
#include "widgets/controls/rowlist.h"

namespace capsule {

/// The sections, each with a count of its problems, and below them the files that belong with this one.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(const Inspector &inspector, QWidget *parent = nullptr);

    void showCursor(qsizetype offset);

signals:
    void sectionChosen(qsizetype offset);
    void fileRequested(const QString &path);
    void menuRequested(qsizetype offset, QPoint globalPosition);

private:
    void showInspection();

    const Inspector &m_inspector;
    RowList *m_list;
    qsizetype m_firstSection = 1; ///< The header is listed only where it holds the format's metadata.
    qsizetype m_cursor = 0;
};

} // namespace capsule
