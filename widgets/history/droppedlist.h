#pragma once

#include "model/history/dropped.h"
#include "widgets/controls/pane.h"

namespace capsule {

class Button;

/// The decisions, dead ends and rules that ever left the file, each with a button that brings it back.
class DroppedList : public Pane {
    Q_OBJECT

public:
    explicit DroppedList(QWidget *parent = nullptr);

    void setItems(const QList<DroppedItem> &items);
    void setMessage(const QString &message);
    /// The editor's text. An item that it holds again stays in its place, with nothing to restore.
    void setPresent(const Outline &present);

signals:
    void restoreRequested(const capsule::DroppedItem &item);

private:
    void showMore();

    QList<DroppedItem> m_items;
    QList<Button *> m_buttons; ///< One for each item that is shown.
    Button *m_more = nullptr;
};

} // namespace capsule
