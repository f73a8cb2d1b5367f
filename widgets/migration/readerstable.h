#pragma once

#include "model/migration/plan.h"
#include "widgets/theme/tone.h"

#include <QTreeWidget>

namespace capsule {

/// Who reads what: a row for each file of the canon, and a column for each agent in use.
class ReadersTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ReadersTable(QWidget *parent = nullptr);

    /// The files as they will be once the plan is carried out.
    void showCanon(const Canon &canon, const MigrationPlan &plan);

signals:
    void fileRequested(const QString &path);

private:
    void addFile(const FoundFile &file, const Canon &canon);
    QTreeWidgetItem *addNote(const QString &name, const QString &note);
};

} // namespace capsule
