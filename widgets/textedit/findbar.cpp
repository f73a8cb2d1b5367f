#include "widgets/textedit/findbar.h"

#include "model/base/tr.h"
#include "model/editing/placededits.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QGuiApplication>
#include <QLineEdit>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

FindBar::FindBar(Document &document, QWidget *parent)
    : Frame(Look::Status, parent)
    , m_document(document)
    , m_needle(namedLineEdit(u"find"_s, Tr::tr("Find")))
    , m_replacement(namedLineEdit(u"replace"_s, Tr::tr("Replace with")))
    , m_matchesCase(new QCheckBox(Tr::tr("Match case")))
    , m_count(new Label({}, Tone::Muted))
    , m_replaceParts(new QWidget)
{
    addParts();
    hide();
    const auto search = [this] { step(cursorAt(m_place.start), 1); };
    connect(m_needle, &QLineEdit::textEdited, this, search);
    connect(m_matchesCase, &QCheckBox::toggled, this, search);
    connect(m_needle, &QLineEdit::returnPressed, this,
            [this] { step(m_place, QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceCurrent);
    // Queued, because the editor may be in the middle of the change.
    connect(
        &document, &Document::textChanged, this,
        [this] {
            if (isVisible())
                refreshMatches();
        },
        Qt::QueuedConnection);
}

void FindBar::addParts()
{
    QHBoxLayout *find = makeRow(nullptr, {}, 8);
    find->addWidget(m_count);
    find->addWidget(m_matchesCase);
    find->addWidget(new Button(Tr::tr("Previous"), [this] { step(m_place, -1); }));
    find->addWidget(new Button(Tr::tr("Next"), [this] { step(m_place, 1); }));
    find->addWidget(new Button(Tr::tr("Close"), [this] { dismiss(); }, Button::Look::Link));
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
    QHBoxLayout *row = makeRow(this, {10, 6, 10, 6}, 8);
    row->addLayout(fields, 1);
    row->addLayout(buttons);
}

void FindBar::open(Range selection, bool withReplace)
{
    m_place = selection;
    const QString selected = m_document.text().mid(selection.start, selection.length());
    if (!selected.isEmpty() && !selected.contains(u'\n'))
        m_needle->setText(selected);
    m_replaceParts->setVisible(withReplace);
    m_replacement->setVisible(withReplace);
    show();
    m_needle->setFocus();
    m_needle->selectAll();
    refreshMatches();
}

void FindBar::dismiss()
{
    emit dismissed();
    hide();
    emit matchesChanged({});
}

bool FindBar::hasNeedle() const
{
    return !m_needle->text().isEmpty();
}

void FindBar::refreshMatches()
{
    const QString needle = m_needle->text();
    const Qt::CaseSensitivity sensitivity = m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    QList<Range> matches;
    for (qsizetype at = 0; !needle.isEmpty() && (at = m_document.text().indexOf(needle, at, sensitivity)) >= 0;
         at += needle.size())
        matches.append({at, at + needle.size()});
    m_matches = matches;
    emit matchesChanged(isVisible() ? m_matches : QList<Range>());
    if (const qsizetype index = m_matches.indexOf(m_place); index >= 0)
        m_count->setText(Tr::tr("%1 of %2").arg(index + 1).arg(m_matches.size()));
    else
        m_count->setText(needle.isEmpty() ? QString() : Tr::tr("%1 found").arg(m_matches.size()));
}

void FindBar::step(Range from, int direction)
{
    m_place = cursorAt(direction < 0 ? from.start : from.end);
    refreshMatches();
    if (m_matches.isEmpty())
        return;
    const qsizetype next = std::ranges::lower_bound(m_matches, m_place.start, {}, &Range::start) - m_matches.begin();
    const qsizetype index = (next + (direction < 0 ? -1 : 0) + m_matches.size()) % m_matches.size();
    m_place = m_matches[index];
    m_count->setText(Tr::tr("%1 of %2").arg(index + 1).arg(m_matches.size()));
    emit matchChosen(m_place);
}

void FindBar::replaceCurrent()
{
    refreshMatches();
    if (m_matches.contains(m_place)) {
        const QString replacement = cleanedInput(m_replacement->text());
        m_document.apply({{m_place, replacement}});
        m_place = cursorAt(m_place.start + replacement.size());
    }
    step(m_place, 1);
}

void FindBar::replaceAll()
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

} // namespace capsule
