#include "widgets/dialogs/sheet.h"

#include "model/base/tr.h"
#include "widgets/controls/taborder.h"

#include <QDialogButtonBox>

namespace capsule {

Sheet::Sheet(const QString &title, const QString &explanation, const QString &acceptLabel, QWidget *parent)
    : QDialog(parent)
    , m_body(makeColumn(nullptr, {}, 10))
    , m_buttons(new QDialogButtonBox)
    , m_accept(new Button(acceptLabel, {}, Button::Look::Primary))
    , m_reject(new Button(Tr::tr("Cancel"), {}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(520);
    m_buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    m_buttons->addButton(m_reject, QDialogButtonBox::RejectRole);
    QVBoxLayout *column = makeColumn(this, {18, 16, 18, 14}, 12);
    column->addWidget(wrappedLabel(explanation));
    column->addLayout(m_body, 1);
    column->addWidget(m_buttons);
    m_accept->setDefault(true);

    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

bool Sheet::focusNextPrevChild(bool next)
{
    return stepTabFocus(this, next);
}

// A window's own minimum takes no account of text that wraps.
void Sheet::resizeEvent(QResizeEvent *)
{
    setMinimumHeight(layout()->totalMinimumHeightForWidth(width()));
}

void Sheet::resizeWithin(int width, int height)
{
    resize(QSize(width, height).boundedTo(parentWidget()->window()->size() - QSize(20, 20)));
}

} // namespace capsule
