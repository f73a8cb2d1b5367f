#pragma once

#include "model/document/inspector.h"
#include "widgets/controls/frame.h"

class QLabel;

namespace capsule {

class Meter;

/// The bottom line: the one-screen meter, the format, the git state and the encoding.
class StatusStrip : public Frame {
    Q_OBJECT

public:
    StatusStrip(const Document &document, const Inspector &inspector, QWidget *parent = nullptr);

private:
    void refresh();
    QString gitState() const;

    const Document &m_document;
    const Inspector &m_inspector;
    Meter *m_meter;
    QLabel *m_size;
    QLabel *m_format;
    QLabel *m_git;
    QLabel *m_encoding;
};

} // namespace capsule
