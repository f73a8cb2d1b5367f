#pragma once

#include "model/document/document.h"
#include "widgets/controls/frame.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace capsule {

/// Finds and replaces in a document's text, for whichever editor shows it. The document must outlive it.
class FindBar : public Frame {
    Q_OBJECT

public:
    explicit FindBar(Document &document, QWidget *parent = nullptr);

    /// The search starts at the editor's selection, and looks for its words if it has any.
    void open(Range selection, bool withReplace);
    void dismiss();
    bool hasNeedle() const;
    /// The match at hand, or else the place that the search goes on from.
    Range place() const { return m_place; }
    /// The next (1) or the previous (-1) match from a place, around the end if need be.
    void step(Range from, int direction);

signals:
    /// None while the bar is closed.
    void matchesChanged(const QList<capsule::Range> &matches);
    void matchChosen(capsule::Range match);
    void dismissed();

private:
    void addParts();
    void refreshMatches();
    void replaceCurrent();
    void replaceAll();

    Document &m_document;
    QLineEdit *m_needle;
    QLineEdit *m_replacement;
    QCheckBox *m_matchesCase;
    QLabel *m_count;
    QWidget *m_replaceParts;
    QList<Range> m_matches;
    Range m_place;
};

} // namespace capsule
