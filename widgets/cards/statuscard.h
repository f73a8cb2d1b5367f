#pragma once

#include "model/document/inspector.h"
#include "widgets/controls/frame.h"

class QGridLayout;

namespace capsule {

/// The status table of a resume anchor. It is worked out, not part of the file. Hidden in other formats.
class StatusCard : public Frame {
    Q_OBJECT

public:
    explicit StatusCard(QWidget *parent = nullptr);

    void showFor(const Inspection &inspection, const Surroundings *surroundings);

private:
    QGridLayout *m_grid;
    QString m_markdown;
};

} // namespace capsule
