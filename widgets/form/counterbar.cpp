#include "widgets/form/counterbar.h"

#include "model/capsule/taskchain.h"
#include "model/text/tr.h"
#include "widgets/common/parts.h"

#include <QSpinBox>
#include <QWheelEvent>

namespace capsule {
namespace {

/// Scrolling the form past it must not edit the file.
class CountBox : public QSpinBox {
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

CounterBar::CounterBar(QWidget *parent)
    : QWidget(parent)
    , m_count(new CountBox)
    , m_rule(wrappedLabel())
{
    m_count->setAccessibleName(Tr::tr("Turns on this file"));
    m_count->setKeyboardTracking(false);
    m_count->setFocusPolicy(Qt::StrongFocus);
    QHBoxLayout *row = makeRow(this, {4, 4, 0, 4}, 10);
    row->addWidget(new Label(Tr::tr("Turns on this file"), Tone::Muted));
    row->addWidget(m_count);
    row->addWidget(m_rule, 1);
    row->addWidget(new Button(Tr::tr("Start next file"), [this] { emit nextFileRequested(); }));
    connect(m_count, &QSpinBox::valueChanged, this, &CounterBar::changed, Qt::QueuedConnection);
}

void CounterBar::showFor(const Outline &outline)
{
    const int value = findCounter(outline).value_or(Counter()).value;
    const QSignalBlocker blocker(m_count);
    m_count->setMaximum(std::max(3, value));
    m_count->setValue(value);
    m_rule->setText(counterRule(value));
}

} // namespace capsule
