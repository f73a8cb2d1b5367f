#pragma once

#include "widgets/controls/rowlist.h"
#include "widgets/dialogs/sheet.h"

namespace capsule {

/// A list to choose from, which shrinks to the entries that hold each typed word.
class CommandPalette : public Sheet {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString group; ///< "Section", or the name of a command's menu.
        std::function<void()> run;
    };

    CommandPalette(const QString &title, const QString &hint, const QList<Entry> &entries, QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void filter(const QString &words);

    QList<Entry> m_entries;
    QList<Entry> m_shown;
    RowList *m_list;
};

} // namespace capsule
