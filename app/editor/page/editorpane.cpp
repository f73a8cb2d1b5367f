#include "app/editor/page/editorpane.h"

#include "widgets/form/formview.h"
#include "widgets/source/sourceview.h"
#include "widgets/textedit/findbar.h"

#include <QStackedWidget>

namespace capsule {

EditorPane::EditorPane(Document &document, Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_editors(new QStackedWidget)
    , m_form(new FormView(document, inspector))
{
    m_editors->addWidget(m_form);
    makeColumn(this)->addWidget(m_editors, 1);
    connect(m_form, &FormView::cursorMoved, this, &EditorPane::cursorMoved);
    connect(m_form, &FormView::fixChosen, this, &EditorPane::fixChosen);
}

SourceView *EditorPane::source()
{
    if (m_source)
        return m_source;
    m_source = new SourceView(m_document, m_inspector);
    m_editors->addWidget(m_source);
    const SourceEdit *edit = m_source->edit();
    connect(edit, &SourceEdit::fixChosen, this, &EditorPane::fixChosen);
    connect(edit, &SourceEdit::cursorPositionChanged, this,
            [this, edit] { emit cursorMoved(edit->selection().start); });
    return m_source;
}

FindBar *EditorPane::findBar()
{
    if (m_findBar)
        return m_findBar;
    m_findBar = new FindBar(m_document, this);
    layout()->addWidget(m_findBar);
    connect(m_findBar, &FindBar::matchChosen, this, &EditorPane::showMatch);
    connect(m_findBar, &FindBar::matchesChanged, this, [this](const QList<Range> &matches) {
        m_form->matches().setMatches(showsSource() ? QList<Range>() : matches);
        if (m_source)
            m_source->edit()->setMatches(showsSource() ? matches : QList<Range>());
    });
    connect(m_findBar, &FindBar::dismissed, this, [this] {
        if (isSearching() && !showsSource())
            reveal(m_findBar->place());
        else
            resume();
    });
    return m_findBar;
}

bool EditorPane::showsSource() const
{
    return m_editors->currentWidget() != m_form;
}

bool EditorPane::isSearching() const
{
    return m_findBar && m_findBar->isAncestorOf(window()->focusWidget());
}

void EditorPane::showSource(bool showsSource)
{
    m_editors->setCurrentWidget(showsSource ? static_cast<QWidget *>(source()) : m_form);
}

void EditorPane::reveal(Range range, std::optional<FieldRole> field)
{
    range = {std::min(range.start, m_document.text().size()), std::min(range.end, m_document.text().size())};
    if (showsSource()) {
        m_source->setFocus();
        m_source->edit()->reveal(range);
    } else {
        m_form->reveal(range, field);
    }
}

void EditorPane::resume()
{
    if (showsSource())
        m_source->setFocus();
    else
        m_form->resume();
}

Range EditorPane::selection() const
{
    const Range range = showsSource() ? m_source->edit()->selection() : m_form->selection();
    return {std::min(range.start, range.end), std::max(range.start, range.end)};
}

void EditorPane::zoom(int steps)
{
    if (showsSource())
        m_source->edit()->zoom(steps);
    else
        m_form->zoom(steps);
}

void EditorPane::openFind(bool withReplace)
{
    findBar()->open(isSearching() ? m_findBar->place() : selection(), withReplace);
}

void EditorPane::findNext(int direction)
{
    if (!findBar()->hasNeedle())
        openFind(false);
    // The form cannot select a match in a heading, so its cursor would find that one again and again.
    const Range last = m_findBar->place();
    const Outline &outline = m_inspector.inspection().outline;
    const bool isOnLast = !showsSource() && !outline.itemAt(last.start)
        && outline.sectionAt(last.start) == outline.sectionAt(cursorOffset());
    m_findBar->step(isSearching() || isOnLast ? last : selection(), direction);
}

void EditorPane::showMatch(Range match)
{
    if (!isSearching())
        reveal(match);
    else if (showsSource())
        m_source->edit()->reveal(match);
    else
        m_form->matches().showMatch(match);
}

void EditorPane::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_findBar && m_findBar->isVisible())
        m_findBar->dismiss();
    else
        QWidget::keyPressEvent(event);
}

} // namespace capsule
