#include "widgets/cards/counterbar.h"

#include "model/base/tr.h"
#include "model/editing/taskchain.h"
#include "widgets/controls/parts.h"

#include <QSpinBox>

namespace capsule {

CounterBar::CounterBar(QWidget *parent)
    : QWidget(parent)
    , m_count(new WheelProof<QSpinBox>)
    , m_rule(wrappedLabel())
{
    m_count->setAccessibleName(Tr::tr("Turns spent on this file"));
    m_count->setKeyboardTracking(false);
    QHBoxLayout *row = makeRow(this, {4, 4, 0, 4}, 10);
    row->addWidget(new Label(Tr::tr("Turns spent on this file"), Tone::Muted));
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
