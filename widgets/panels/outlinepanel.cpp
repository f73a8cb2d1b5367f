#include "widgets/panels/outlinepanel.h"

#include "model/base/tr.h"
#include "model/outline/spans.h"
#include "widgets/controls/parts.h"
#include "widgets/panels/filelist.h"

using namespace Qt::StringLiterals;

namespace capsule {

OutlinePanel::OutlinePanel(const Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_inspector(inspector)
    , m_list(new RowList(Tr::tr("Sections"), RowList::Height::OneLine))
{
    m_list->setObjectName(u"sections"_s);
    QLabel *caption = captionLabel(Tr::tr("Sections"));
    caption->setIndent(8);
    QVBoxLayout *column = makeColumn(this, {8, 14, 8, 8}, 6);
    column->addWidget(caption);
    column->addWidget(m_list, 1);
    auto *companions = new FileList(u"companions"_s, Tr::tr("Read with it"));
    auto *others = new FileList(u"candidates"_s, Tr::tr("Other capsules"));
    for (FileList *files : {companions, others}) {
        column->addWidget(files);
        connect(files, &FileList::fileChosen, this, &OutlinePanel::fileRequested);
    }
    connect(&inspector, &Inspector::verified, this, [&inspector, companions, others] {
        const Surroundings &surroundings = *inspector.surroundings();
        companions->setFiles(surroundings.readWithIt);
        others->setFiles(surroundings.candidates);
    });
    connect(&inspector, &Inspector::inspected, this, &OutlinePanel::showInspection);
    connect(m_list, &RowList::opened, this, [this](int row) {
        const Section section = m_inspector.inspection().outline.sections.value(row + m_firstSection);
        emit sectionChosen(section.items.isEmpty() ? section.heading.end : section.items.first().content.start);
    });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (m_list->currentRow() < 0)
            return;
        const Section section = m_inspector.inspection().outline.sections.value(m_list->currentRow() + m_firstSection);
        emit menuRequested(section.heading.start, m_list->viewport()->mapToGlobal(position));
    });
}

void OutlinePanel::showInspection()
{
    const Inspection &inspection = m_inspector.inspection();
    const Outline &outline = inspection.outline;
    QHash<qsizetype, std::pair<Severity, int>> problems;
    for (const Finding &finding : inspection.findings) {
        auto &[worst, count] = problems[outline.sectionAt(finding.range.start)];
        worst = std::max(worst, finding.severity);
        ++count;
    }
    m_firstSection = outline.sections.first().meaning == Concept::Metadata ? 0 : 1;
    m_list->setRows(int(outline.sections.size() - m_firstSection),
                    [outline, problems, first = m_firstSection](int index) {
                        const Section &section = outline.sections[index + first];
                        ListRow row{.title = withoutMarkers(outline.nameOf(index + first)),
                                    .tone = section.isSuperseded ? Tone::Muted : Tone::Plain};
                        for (qsizetype parent = section.parent; parent > 0; parent = outline.sections[parent].parent)
                            ++row.indent;
                        if (const auto [worst, count] = problems.value(index + first); count > 0)
                            row.badges.append({glyphOf(toneOf(worst)) + u' ' + QString::number(count), toneOf(worst)});
                        return row;
                    });
    // A file gets the cursor before it gets its first inspection.
    if (m_list->currentRow() < 0)
        showCursor(m_cursor);
}

void OutlinePanel::showCursor(qsizetype offset)
{
    m_cursor = offset;
    m_list->setCurrentRow(int(m_inspector.inspection().outline.sectionAt(offset) - m_firstSection));
}

} // namespace capsule
