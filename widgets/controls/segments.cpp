#include "widgets/controls/segments.h"

#include "widgets/controls/parts.h"

namespace capsule {

Segments::Segments(const QStringList &labels, Size size, QWidget *parent)
    : Frame(Look::Card, parent)
    , m_padding(size == Size::Small ? 12 : 36)
{
    if (size == Size::Small)
        setFont(smallFont(font()));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout *row = makeRow(this);
    for (int i = 0; i < labels.size(); ++i) {
        auto *segment = new Button(labels[i], {}, Button::Look::Segment);
        segment->setCheckable(true);
        segment->setAutoDefault(false); // The arrow keys choose, and Enter is for a dialog's main button.
        segment->setChecked(i == 0);
        m_group.addButton(segment, i);
        row->addWidget(segment);
        setLabel(i, labels[i]);
    }
    connect(&m_group, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setLabel(int index, const QString &label)
{
    // Room for the bold text, so that choosing moves nothing.
    QFont bold = font();
    bold.setBold(true);
    button(index)->setText(label);
    button(index)->setFixedWidth(QFontMetrics(bold).horizontalAdvance(label) + m_padding);
}

} // namespace capsule
