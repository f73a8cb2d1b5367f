#include "widgets/common/segments.h"

#include "widgets/common/parts.h"

namespace capsule {

Segments::Segments(const QStringList &labels, QWidget *parent)
    : QFrame(parent)
{
    setLook(this, FrameLook::Segments);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout *row = makeRow(this);
    for (int i = 0; i < labels.size(); ++i) {
        QPushButton *segment = makeButton(labels[i], {}, ButtonLook::Segment);
        segment->setCheckable(true);
        // Room for the bold text, so that choosing moves nothing.
        segment->setMinimumWidth(segment->sizeHint().width() + segment->fontMetrics().horizontalAdvance(labels[i]) / 6);
        segment->setChecked(i == 0);
        m_group.addButton(segment, i);
        row->addWidget(segment);
    }
    connect(&m_group, &QButtonGroup::idClicked, this, &Segments::chosen);
}

} // namespace capsule
