#pragma once

#include "model/outline/outline.h"
#include "widgets/controls/parts.h"

namespace capsule {

/// The top line of a section's card: its title, what it means, and its buttons.
class CardHeading : public Flowing<QWidget> {
    Q_OBJECT

public:
    explicit CardHeading(QWidget *parent);

    void showFor(const Outline &outline, qsizetype section, bool isFolded);
    /// Tab can skip the menu's button where there are items, since their menus include the section's.
    void setTabStop(bool isTabStop);
    QString title() const { return m_title->text(); }

signals:
    void foldRequested();
    void renameRequested();
    void addRequested();
    void menuRequested(QPoint globalPosition);

protected:
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Button *m_foldButton;
    QLabel *m_title;
    QLabel *m_remark;
    Button *m_addButton;
    Button *m_menuButton;
};

} // namespace capsule
