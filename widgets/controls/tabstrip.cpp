#include "widgets/controls/tabstrip.h"

#include "widgets/controls/parts.h"
#include "widgets/controls/popups.h"

#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace capsule {

TabStrip::TabStrip(QWidget *parent)
    : QTabWidget(parent)
    , m_listButton(new Button(
          Tr::tr("All tabs") + u" ▾"_s, [this] { openList(); }, Button::Look::Link))
    , m_firstButton(new Button({}, [this] { setCurrentIndex(0); }, Button::Look::Link))
{
    setDocumentMode(true);
    tabBar()->setExpanding(false);
    tabBar()->setDrawBase(false);
    tabBar()->setAccessibleName(Tr::tr("Open files"));
    // A switch puts the focus in the page, and the View menu switches.
    tabBar()->setFocusPolicy(Qt::NoFocus);
    for (const auto &[button, side] :
         {std::pair(m_firstButton, Qt::TopLeftCorner), std::pair(m_listButton, Qt::TopRightCorner)}) {
        button->setFocusPolicy(Qt::NoFocus);
        auto *corner = new QWidget;
        makeRow(corner, {6, 0, 6, 5})->addWidget(button);
        setCornerWidget(corner, side);
        corner->hide();
    }
}

void TabStrip::addClosableTab(QWidget *page)
{
    auto *close = new Button(u"✕"_s, [this, page] { emit tabCloseRequested(indexOf(page)); }, Button::Look::Link);
    close->setAccessibleName(Tr::tr("Close the tab"));
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(addTab(page, {}), QTabBar::RightSide, close);
}

void TabStrip::setTitle(int index, const QString &title, const QString &toolTip)
{
    if (tabText(index) == withoutMnemonic(title))
        return;
    setTabText(index, withoutMnemonic(title));
    setTabToolTip(index, plainToolTip(toolTip));
    showListIfCrowded();
}

void TabStrip::step(int direction)
{
    setCurrentIndex((currentIndex() + direction + count()) % count());
}

void TabStrip::resizeEvent(QResizeEvent *event)
{
    showListIfCrowded();
    QTabWidget::resizeEvent(event);
    // Qt would size the pages only after showing them, and a form would find its place at a third of its width.
    if (!isVisible())
        findChild<QStackedWidget *>(Qt::FindDirectChildrenOnly)
            ->setGeometry(rect().adjusted(0, tabBar()->sizeHint().height(), 0, 0));
}

void TabStrip::tabRemoved(int)
{
    showListIfCrowded();
}

void TabStrip::showListIfCrowded()
{
    const bool isCrowded = tabBar()->sizeHint().width() + cornerWidget()->sizeHint().width() > width();
    // Only its sign, since the tab itself may stand right beside it.
    m_firstButton->setText(tabText(0).section(u' ', 0, 0));
    m_firstButton->setAccessibleName(tabText(0));
    m_firstButton->setToolTip(tabText(0));
    cornerWidget(Qt::TopLeftCorner)->setVisible(isCrowded);
    cornerWidget(Qt::TopRightCorner)->setVisible(isCrowded);
}

void TabStrip::openList()
{
    QMenu *menu = makePopup(this);
    for (int i = 0; i < count(); ++i) {
        QWidget *page = widget(i);
        QAction *action = menu->addAction(tabText(i), page, [this, page] { setCurrentWidget(page); });
        if (i == currentIndex())
            menu->setActiveAction(action);
    }
    menu->popup(m_listButton->mapToGlobal(m_listButton->rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
}

} // namespace capsule
