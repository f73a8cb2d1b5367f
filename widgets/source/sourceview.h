#pragma once

#include "widgets/source/sourceedit.h"

class QLineEdit;

namespace capsule {

/// The source editor, with its bar for going to a line.
class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView(Document &document, Inspector &inspector, QWidget *parent = nullptr);

    SourceEdit *edit() const { return m_edit; }
    void openGoToLine();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeLineBar();
    void closeLineBar();

    Document &m_document;
    SourceEdit *m_edit;
    QLineEdit *m_lineNumber;
    QWidget *m_lineBar;
};

} // namespace capsule
