#include "widgets/panels/problemspanel.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

ProblemsPanel::ProblemsPanel(Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_inspector(inspector)
    , m_checklistCaption(captionLabel(Tr::tr("Checklist")))
    , m_checklist(new RowList(Tr::tr("Checklist"), RowList::Height::OneLine))
    , m_problemsCaption(captionLabel(Tr::tr("Problems")))
    , m_problems(new RowList(Tr::tr("Problems"), RowList::Height::TwoLines))
    , m_allClear(wrappedLabel(Tr::tr("Nothing to mend."), Tone::Muted))
{
    m_checklist->setObjectName(u"checklist"_s);
    m_checklist->setSelectionMode(QAbstractItemView::NoSelection);
    m_problems->setObjectName(u"problems"_s);
    for (QLabel *label : {m_checklistCaption, m_problemsCaption, m_allClear})
        label->setIndent(8);
    QVBoxLayout *column = makeColumn(this, {6, 8, 6, 8}, 6);
    column->addWidget(m_checklistCaption);
    column->addWidget(m_checklist);
    column->addSpacing(6);
    column->addWidget(m_problemsCaption);
    column->addWidget(m_allClear);
    column->addWidget(m_problems, 1);

    connect(&inspector, &Inspector::inspected, this, [this] {
        showChecklist();
        showProblems();
    });
    connect(m_problems, &RowList::opened, this, [this](int row) { emit findingChosen(Finding(m_findings.at(row))); });
    connect(m_checklist, &RowList::opened, this, [this](int row) {
        const Inspection &inspection = m_inspector.inspection();
        if (const qsizetype finding = inspection.checklist.at(row).finding; finding >= 0)
            emit findingChosen(Finding(inspection.findings.at(finding)));
    });
}

void ProblemsPanel::showChecklist()
{
    QList<ListRow> rows;
    for (const Answer &answer : m_inspector.inspection().checklist) {
        if (answer.state == Answer::State::NotCheckable)
            rows.append({.title = Tr::tr("%1 (not checkable)").arg(answer.question),
                         .glyph = Tone::Muted,
                         .tone = Tone::Muted});
        else if (answer.state == Answer::State::Passed)
            rows.append({.title = answer.question, .glyph = Tone::Success});
        else
            rows.append({.title = answer.question,
                         .glyph = toneOf(answer.severity),
                         .badges = {{Tr::tr("no"), toneOf(answer.severity)}}});
    }
    m_checklist->setRows(rows);
    m_checklist->fitToRows();
    m_checklistCaption->setVisible(!rows.isEmpty());
    m_problemsCaption->setVisible(!rows.isEmpty());
}

void ProblemsPanel::showProblems()
{
    const Finding chosen = m_findings.value(m_problems->currentRow());
    m_findings = m_inspector.inspection().findings;
    m_findings.removeIf([](const Finding &finding) { return finding.evidence.has_value(); }); // Catch up has those.
    std::ranges::stable_sort(m_findings, std::greater(), [](const Finding &finding) {
        return std::pair(finding.severity, finding.rule == Rule::Secret);
    });
    m_allClear->setVisible(m_findings.isEmpty());
    m_problems->setRows(int(m_findings.size()),
                        [findings = m_findings, outline = m_inspector.inspection().outline](int row) {
                            const Finding &finding = findings[row];
                            const qsizetype section = outline.sectionAt(finding.range.start);
                            const QString line = Tr::tr("line %1").arg(outline.lines.numberAt(finding.range.start));
                            return ListRow{.title = finding.title,
                                           .subtitle = section == 0 ? line : outline.nameOf(section) + u" · "_s + line,
                                           .glyph = toneOf(finding.severity),
                                           .toolTip = u"%1 [%2]"_s.arg(finding.message, idOf(finding.rule))};
                        });
    // Once the chosen problem is mended, the next key press goes to the one that took its place.
    if (const int row = m_problems->currentRow(); row >= 0 && m_findings[row].title != chosen.title) {
        m_problems->setCurrentRow(row - 1);
        m_problems->clearSelection();
    }
}

void ProblemsPanel::step(int direction)
{
    m_inspector.currentInspection();
    const int count = m_problems->count();
    if (count == 0)
        return;
    const int row = (std::max(m_problems->currentRow(), direction < 0 ? 0 : -1) + direction + count) % count;
    m_problems->setCurrentRow(row);
    emit findingChosen(Finding(m_findings.at(row)));
}

} // namespace capsule
