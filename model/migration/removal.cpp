#include "model/migration/removal.h"

#include "model/canon/topics.h"
#include "model/editing/itemedits.h"

#include <algorithm>
#include <set>

namespace capsule {
namespace {

bool mustStay(const Section &section)
{
    return section.slot || (section.meaning == Concept::Deltas && !section.inheritsMeaning);
}

class Removal {
public:
    Removal(const Outline &outline, const QList<Passage> &passages)
        : m_outline(outline)
    {
        for (const Passage passage : passages)
            add(passage);
        for (const Passage passage : passages) {
            if (!passage.isSection)
                addWhatIsLeftOf(passage);
        }
        for (qsizetype section = outline.sections.size() - 1; section > 0; --section) {
            if (isEmptied(section))
                m_sections.insert(section);
        }
    }

    Edits edits() const
    {
        QList<ItemRef> items(m_items.begin(), m_items.end());
        items.removeIf([&](ItemRef ref) { return m_sections.contains(ref.section); });
        Edits edits = removeItems(m_outline, items);
        for (const qsizetype section : m_sections)
            edits.append({m_outline.sections[section].range, {}});
        for (const Passage row : m_rows) {
            const Range line = rangeOf(m_outline, row);
            if (!m_items.contains(row.item))
                edits += Edit{{line.start - 1, line.end}, {}};
        }
        return edits;
    }

    bool takesLastSection() const { return m_sections.contains(m_outline.sections.size() - 1); }

private:
    void add(Passage passage)
    {
        if (passage.row > 0) {
            m_rows.insert(passage);
        } else if (!passage.isSection) {
            m_items.insert(passage.item);
        } else {
            for (qsizetype s = passage.item.section; s < m_outline.endOfFamily(passage.item.section); ++s) {
                for (qsizetype i = 0; i < m_outline.sections[s].items.size(); ++i)
                    m_items.insert({s, i});
                if (!mustStay(m_outline.sections[s]))
                    m_sections.insert(s);
            }
        }
    }

    void addWhatIsLeftOf(Passage passage)
    {
        const auto isLeaving = [&](Passage row) { return m_rows.contains(row); };
        if (passage.row > 0 && std::ranges::all_of(rowsOfTable(m_outline, passage.item), isLeaving))
            m_items.insert(passage.item);
        const std::optional<ItemRef> leadIn = leadInRefOf(m_outline, passage.item);
        if (leadIn && areLeaving(itemsIntroducedBy(m_outline, *leadIn)) && onlyIntroduces(*leadIn))
            m_items.insert(*leadIn);
    }

    /// A paragraph of several sentences says something of its own, even if it ends in a colon.
    bool onlyIntroduces(ItemRef leadIn) const
    {
        const QStringView text = m_outline.contentOf(leadIn);
        return (text.endsWith(u':') || text.endsWith(u":**") || text.endsWith(u'：')) && !text.contains(u". ")
            && !text.contains(u'\n');
    }

    bool areLeaving(const QList<ItemRef> &refs) const
    {
        return std::ranges::all_of(refs, [&](ItemRef ref) { return m_items.contains(ref); });
    }

    /// Its sub-sections have been judged.
    bool isEmptied(qsizetype index) const
    {
        const Section &section = m_outline.sections[index];
        QList<ItemRef> content;
        for (qsizetype i = 0; i < section.items.size(); ++i) {
            if (section.items[i].kind != Block::Kind::Rule)
                content.append({index, i});
        }
        const qsizetype end = m_outline.endOfFamily(index);
        const auto goneBeneath = std::distance(m_sections.upper_bound(index), m_sections.lower_bound(end));
        return !mustStay(section) && (!content.isEmpty() || goneBeneath > 0) && areLeaving(content)
            && goneBeneath == end - index - 1;
    }

    const Outline &m_outline;
    std::set<ItemRef> m_items;
    std::set<Passage> m_rows;
    std::set<qsizetype> m_sections;
};

} // namespace

Edits removalOf(const Outline &outline, const QList<Passage> &passages)
{
    return Removal(outline, passages).edits();
}

FileText withoutPassages(const FileText &file, const Outline &outline, const QList<Passage> &passages,
                         const Edits &others)
{
    const Removal removal(outline, passages);
    FileText rest = file.edited(removal.edits() + others);
    if (!removal.takesLastSection() || !rest.text().endsWith(u"\n\n"))
        return rest;
    return rest.edited({{{rest.text().size() - 1, rest.text().size()}, {}}});
}

} // namespace capsule
