#pragma once

#include "widgets/source/sourceedit.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace capsule {

/// The source editor, with its bars for find, replace and go to line.
class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView(Document &document, Inspector &inspector, QWidget *parent = nullptr);

    SourceEdit *edit() const { return m_edit; }
    void openFind(bool withReplace);
    void openGoToLine();
    /// The next (1) or the previous (-1) match, around the end if need be.
    void findNext(int direction);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeFindBar();
    QWidget *makeLineBar();
    void refreshMatches();
    void selectMatchFrom(qsizetype offset, int direction);
    void replaceCurrent();
    void replaceAll();
    void closeBars();

    Document &m_document;
    SourceEdit *m_edit;
    QLineEdit *m_needle;
    QLineEdit *m_replacement;
    QLineEdit *m_lineNumber;
    QCheckBox *m_matchesCase;
    QLabel *m_count;
    QWidget *m_replaceParts;
    QWidget *m_findBar;
    QWidget *m_lineBar;
    QList<Range> m_matches;
};

} // namespace capsule
