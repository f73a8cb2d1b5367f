#pragma once

#include "model/storage/keptcopies.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace capsule {

class RowList;

/// The first tab: the ways to begin, the unsaved edits that can be recovered, and the recent files.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit HomePage(QWidget *parent = nullptr);

    void setRecentFiles(const QStringList &paths);
    void setDrafts(const QList<KeptCopy> &drafts);

signals:
    void newRequested();
    void openRequested();
    void folderRequested();
    void demoRequested();
    void fileChosen(const QString &path);
    void recoverRequested(const capsule::KeptCopy &draft);
    void discardRequested(const capsule::KeptCopy &draft);

private:
    QVBoxLayout *m_drafts;
    QLabel *m_recentCaption;
    QFrame *m_recentCard;
    RowList *m_recent;
    QStringList m_paths;
};

/// "ledgerly · CAPSULE.md"
QString shortNameOf(const QString &path);

} // namespace capsule
