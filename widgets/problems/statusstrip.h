#pragma once

#include "model/document/inspector.h"

#include <QFrame>

class QLabel;

namespace capsule {

/// The bottom line: the one-screen meter, the format, the git state and the encoding.
class StatusStrip : public QFrame {
    Q_OBJECT

public:
    StatusStrip(const Document &document, const Inspector &inspector, QWidget *parent = nullptr);

private:
    class Meter;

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
