#include "widgets/source/sourceview.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QGuiApplication>
#include <QIntValidator>
#include <QLineEdit>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QLineEdit *namedLineEdit(const QString &objectName, const QString &name)
{
    auto *edit = new QLineEdit;
    edit->setObjectName(objectName);
    edit->setPlaceholderText(name);
    edit->setAccessibleName(name);
    return edit;
}

} // namespace

SourceView::SourceView(Document &document, Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_edit(new SourceEdit(document, inspector))
    , m_needle(namedLineEdit(u"find"_s, Tr::tr("Find")))
    , m_replacement(namedLineEdit(u"replace"_s, Tr::tr("Replace with")))
    , m_lineNumber(namedLineEdit(u"line"_s, Tr::tr("Line number")))
    , m_matchesCase(new QCheckBox(Tr::tr("Match case")))
    , m_count(new Label({}, Tone::Muted))
    , m_replaceParts(new QWidget)
    , m_findBar(makeFindBar())
    , m_lineBar(makeLineBar())
{
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_edit, 1);
    column->addWidget(m_findBar);
    column->addWidget(m_lineBar);
    m_findBar->hide();
    m_lineBar->hide();
    setFocusProxy(m_edit);
    // Queued, because the editor may be in the middle of the change.
    connect(
        &document, &Document::textChanged, this,
        [this] {
            if (m_findBar->isVisible())
                refreshMatches();
        },
        Qt::QueuedConnection);
}

QWidget *SourceView::makeFindBar()
{
    auto *bar = new Frame(Frame::Look::Status);
    QHBoxLayout *find = makeRow(nullptr, {}, 8);
    find->addWidget(m_count);
    find->addWidget(m_matchesCase);
    find->addWidget(new Button(Tr::tr("Previous"), [this] { findNext(-1); }));
    find->addWidget(new Button(Tr::tr("Next"), [this] { findNext(1); }));
    find->addWidget(new Button(Tr::tr("Close"), [this] { closeBars(); }, Button::Look::Link));
    QHBoxLayout *replace = makeRow(m_replaceParts, {}, 8);
    replace->addStretch(1);
    replace->addWidget(new Button(Tr::tr("Replace"), [this] { replaceCurrent(); }));
    replace->addWidget(new Button(Tr::tr("Replace all"), [this] { replaceAll(); }));
    // Two columns, so that Tab goes from one field straight to the other.
    QVBoxLayout *fields = makeColumn(nullptr, {}, 6);
    fields->addWidget(m_needle);
    fields->addWidget(m_replacement);
    QVBoxLayout *buttons = makeColumn(nullptr, {}, 6);
    buttons->addLayout(find);
    buttons->addWidget(m_replaceParts);
    QHBoxLayout *row = makeRow(bar, {10, 6, 10, 6}, 8);
    row->addLayout(fields, 1);
    row->addLayout(buttons);

    const auto search = [this] {
        refreshMatches();
        const qsizetype start = m_edit->selection().start;
        m_edit->reveal({start, start});
        selectMatchFrom(start, 1);
    };
    connect(m_needle, &QLineEdit::textEdited, this, search);
    connect(m_matchesCase, &QCheckBox::toggled, this, search);
    connect(m_needle, &QLineEdit::returnPressed, this,
            [this] { findNext(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &SourceView::replaceCurrent);
    return bar;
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
        closeBars();
        m_edit->reveal({start, start});
    });
    return bar;
}

void SourceView::openFind(bool withReplace)
{
    const QString selected = m_edit->selection().of(m_document.text()).toString();
    if (!selected.isEmpty() && !selected.contains(u'\n'))
        m_needle->setText(selected);
    m_lineBar->hide();
    m_replaceParts->setVisible(withReplace);
    m_replacement->setVisible(withReplace);
    m_findBar->show();
    m_needle->setFocus();
    m_needle->selectAll();
    refreshMatches();
}

void SourceView::openGoToLine()
{
    closeBars();
    m_lineBar->show();
    m_lineNumber->clear();
    m_lineNumber->setFocus();
}

void SourceView::closeBars()
{
    m_edit->setFocus();
    m_findBar->hide();
    m_lineBar->hide();
    m_edit->setMatches({});
}

void SourceView::refreshMatches()
{
    const QString needle = m_needle->text();
    const Qt::CaseSensitivity sensitivity = m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    m_matches.clear();
    for (qsizetype at = 0; !needle.isEmpty() && (at = m_document.text().indexOf(needle, at, sensitivity)) >= 0;
         at += needle.size())
        m_matches.append({at, at + needle.size()});
    m_edit->setMatches(m_findBar->isVisible() ? m_matches : QList<Range>());
    m_count->setText(needle.isEmpty() ? QString() : Tr::tr("%1 found").arg(m_matches.size()));
}

void SourceView::selectMatchFrom(qsizetype offset, int direction)
{
    if (m_matches.isEmpty())
        return;
    const qsizetype next = std::ranges::lower_bound(m_matches, offset, {}, &Range::start) - m_matches.begin();
    const qsizetype index = (next + (direction < 0 ? -1 : 0) + m_matches.size()) % m_matches.size();
    m_edit->reveal(m_matches[index]);
    m_count->setText(Tr::tr("%1 of %2").arg(index + 1).arg(m_matches.size()));
}

void SourceView::findNext(int direction)
{
    if (m_needle->text().isEmpty())
        openFind(false);
    refreshMatches();
    selectMatchFrom(direction < 0 ? m_edit->selection().start : m_edit->selection().end, direction);
}

void SourceView::replaceCurrent()
{
    refreshMatches();
    if (const Range selected = m_edit->selection(); m_matches.contains(selected)) {
        const QString replacement = cleanedInput(m_replacement->text());
        m_document.apply({{selected, replacement}});
        m_edit->reveal(Range{0, 0}.shifted(selected.start + replacement.size()));
    }
    findNext(1);
}

void SourceView::replaceAll()
{
    refreshMatches();
    Edits edits;
    for (const Range match : std::as_const(m_matches))
        edits.append({match, cleanedInput(m_replacement->text())});
    m_document.apply(edits);
    // After the new count, which is on its way.
    QMetaObject::invokeMethod(
        this, [this, count = edits.size()] { m_count->setText(Tr::tr("%1 replaced").arg(count)); },
        Qt::QueuedConnection);
}

void SourceView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        closeBars();
    else
        QWidget::keyPressEvent(event);
}

} // namespace capsule
