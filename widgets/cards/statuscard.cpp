#include "widgets/cards/statuscard.h"

#include "model/base/tr.h"
#include "model/lint/statustable.h"
#include "widgets/controls/parts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace capsule {

StatusCard::StatusCard(QWidget *parent)
    : Frame(Look::Card, parent)
    , m_grid(new QGridLayout)
{
    QHBoxLayout *heading = makeRow(nullptr);
    heading->addWidget(captionLabel(Tr::tr("Status, not part of the file")), 1);
    heading->addWidget(new Button(
        Tr::tr("Copy as a table"), [this] { QGuiApplication::clipboard()->setText(m_markdown); }, Button::Look::Link));
    QVBoxLayout *column = makeColumn(this, {14, 9, 10, 10}, 6);
    column->addLayout(heading);
    column->addLayout(m_grid);
    m_grid->setColumnStretch(2, 1);
    m_grid->setHorizontalSpacing(12);
    hide();
}

void StatusCard::showFor(const Inspection &inspection, const Surroundings *surroundings)
{
    setVisible(inspection.outline.format->hasMemory && surroundings);
    if (isHidden())
        return;
    const QList<StatusRow> table = statusTable(inspection.outline, inspection.findings, surroundings->repo);
    if (const QString markdown = asMarkdown(table); std::exchange(m_markdown, markdown) == markdown)
        return;
    clearLayout(m_grid);
    for (int row = 0; row < table.size(); ++row) {
        const Tone tone = table[row].isSound ? Tone::Success : Tone::Warning;
        m_grid->addWidget(new Label(glyphOf(tone), tone), row, 0);
        m_grid->addWidget(new Label(table[row].check, Tone::Muted), row, 1);
        m_grid->addWidget(wrappedLabel(table[row].result), row, 2);
    }
}

} // namespace capsule
