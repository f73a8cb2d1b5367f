#pragma once

#include "widgets/controls/rowlist.h"

namespace capsule {

/// A few files under a caption. It hides itself while it has none.
class FileList : public QWidget {
    Q_OBJECT

public:
    FileList(const QString &objectName, const QString &caption, QWidget *parent = nullptr);

    void setFiles(const QStringList &paths);

signals:
    void fileChosen(const QString &path);

private:
    RowList *m_list;
    QStringList m_paths;
};

} // namespace capsule
