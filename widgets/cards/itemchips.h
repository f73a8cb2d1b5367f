#pragma once

#include "model/history/ages.h"
#include "model/lint/finding.h"
#include "widgets/controls/parts.h"

namespace capsule {

/// What stands at the right end of an item: doubts, its mark, its age, and the handle of its menu. None of them takes
/// the focus, since the item's menu and Quick fix offer the same from the keyboard.
class ItemChips : public QWidget {
    Q_OBJECT

public:
    ItemChips(Concept meaning, Mark mark, bool offersMigration, QWidget *parent);

    /// The findings that have evidence in the Catch up panel.
    void setDoubts(const QList<Finding> &doubts);
    void setAge(const std::optional<Age> &age);
    /// An ordinary age and the handle show only while the item is pointed at or has the focus.
    void showFor(int rowWidth, bool isAttended, bool canMigrate);

signals:
    void menuRequested(QPoint globalPosition);
    void dragStarted();
    void migrateRequested();
    void versionRequested(const capsule::Version &version);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Button *addChip(Button *chip, int index = -1);

    Concept m_meaning;
    QHBoxLayout *m_row;
    Button *m_ageChip = nullptr;
    Button *m_doubtChip = nullptr;
    Button *m_migrate = nullptr;
    Button *m_handle = nullptr;
    QList<Finding> m_doubts;
    std::optional<Age> m_age;
    QPoint m_pressedAt;
};

} // namespace capsule
