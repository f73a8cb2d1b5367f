#pragma once

#include <QTabWidget>

namespace capsule {

class Button;

/// The window's tabs. Once they no longer fit, a button in one corner lists them all, and one in the other
/// stands in for the first tab, which may have scrolled away.
class TabStrip : public QTabWidget {
    Q_OBJECT

public:
    explicit TabStrip(QWidget *parent = nullptr);

    /// Its ✕ asks through tabCloseRequested().
    void addClosableTab(QWidget *page);
    void setTitle(int index, const QString &title, const QString &toolTip);
    /// To the next or the previous tab, and round at the ends.
    void step(int direction);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void tabRemoved(int index) override;

private:
    void showListIfCrowded();
    void openList();

    Button *m_listButton;
    Button *m_firstButton;
};

} // namespace capsule
