#pragma once

#include "model/document/inspector.h"

#include <QWidget>

class QStackedWidget;

namespace capsule {

class FindBar;
class FormView;
class SourceView;

/// The form or the source, with the one bar that finds and replaces in either.
class EditorPane : public QWidget {
    Q_OBJECT

public:
    EditorPane(Document &document, Inspector &inspector, QWidget *parent = nullptr);

    FormView *form() const { return m_form; }
    /// It is made when it is first wanted.
    SourceView *source();
    void showSource(bool showsSource);

    // These go to the editor that is shown.
    void reveal(Range range, std::optional<FieldRole> field = {});
    void resume();
    Range selection() const;
    qsizetype cursorOffset() const { return selection().start; }
    void zoom(int steps);
    void openFind(bool withReplace);
    void findNext(int direction);

signals:
    void cursorMoved(qsizetype offset);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool showsSource() const;
    bool isSearching() const;
    FindBar *findBar();
    void showMatch(Range match);

    Document &m_document;
    Inspector &m_inspector;
    QStackedWidget *m_editors;
    FormView *m_form;
    SourceView *m_source = nullptr;
    FindBar *m_findBar = nullptr;
};

} // namespace capsule
