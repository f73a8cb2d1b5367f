#include "widgets/source/sourceview.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"

#include <QIntValidator>
#include <QLineEdit>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

SourceView::SourceView(Document &document, Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_edit(new SourceEdit(document, inspector))
    , m_lineNumber(namedLineEdit(u"line"_s, Tr::tr("Line number")))
    , m_lineBar(makeLineBar())
{
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_edit, 1);
    column->addWidget(m_lineBar);
    m_lineBar->hide();
    setFocusProxy(m_edit);
}

QWidget *SourceView::makeLineBar()
{
    auto *bar = new Frame(Frame::Look::Status);
    QHBoxLayout *row = makeRow(bar, {10, 6, 10, 6}, 8);
    row->addWidget(new Label(Tr::tr("Go to line")));
    row->addWidget(m_lineNumber);
    row->addStretch(1);
    m_lineNumber->setValidator(new QIntValidator(1, 99'999'999, m_lineNumber));
    connect(m_lineNumber, &QLineEdit::returnPressed, this, [this] {
        const qsizetype start = Lines(m_document.text()).start(std::max(1, m_lineNumber->text().toInt()) - 1);
        closeLineBar();
        m_edit->reveal({start, start});
    });
    return bar;
}

void SourceView::openGoToLine()
{
    m_lineBar->show();
    m_lineNumber->clear();
    m_lineNumber->setFocus();
}

void SourceView::closeLineBar()
{
    m_edit->setFocus();
    m_lineBar->hide();
}

void SourceView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_lineBar->isVisible())
        closeLineBar();
    else
        QWidget::keyPressEvent(event);
}

} // namespace capsule
