#include "model/base/tr.h"
#include "model/compare/itemdiff.h"
#include "model/editing/itemedits.h"
#include "model/project/screen.h"
#include "model/text/words.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

enum TrimColumn { DeleteColumn, MigrateColumn, LinesColumn, ItemColumn };

class TrimSheet : public Sheet {
public:
    TrimSheet(const Outline &outline, ScreenSize screen, QWidget *parent)
        : Sheet(Tr::tr("Trim the file"),
                Tr::tr("Lasting rules belong in the canon. History and padding can go: git keeps what was committed."),
                Tr::tr("Trim"), parent)
        , m_outline(outline)
        , m_screen(screen)
        , m_refs(ItemList(outline).refs)
        , m_tree(new QTreeWidget)
        , m_total(new Label)
    {
        m_tree->setAccessibleName(Tr::tr("Items"));
        m_tree->setHeaderLabels({Tr::tr("Delete"), Tr::tr("Migrate"), Tr::tr("Lines"), Tr::tr("Item")});
        m_tree->setRootIsDecorated(false);
        m_tree->setUniformRowHeights(true);
        m_tree->setSelectionBehavior(QAbstractItemView::SelectItems);
        m_refs.removeIf([](ItemRef ref) { return ref.section == 0; });
        const Masked<Outline> shown = maskedOutline(outline, KnownSecrets());
        for (const ItemRef ref : std::as_const(m_refs)) {
            const Section &section = shown->sections[ref.section];
            auto *row = new QTreeWidgetItem(m_tree);
            row->setCheckState(DeleteColumn, Qt::Unchecked);
            if (outline.item(ref).isProse() && section.meaning != Concept::CanonChanges)
                row->setCheckState(MigrateColumn, Qt::Unchecked);
            row->setText(LinesColumn, QString::number(heightOf(outline, outline.item(ref).range, screen)));
            row->setText(ItemColumn, excerpt(section.title, 24) + u" · "_s + excerpt(shown->contentOf(ref), 160));
        }
        for (const int column : {DeleteColumn, MigrateColumn, LinesColumn})
            m_tree->resizeColumnToContents(column);
        connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *row, int column) {
            const int other = column == DeleteColumn ? MigrateColumn : DeleteColumn;
            if (row->checkState(column) == Qt::Checked && row->checkState(other) == Qt::Checked)
                row->setCheckState(other, Qt::Unchecked);
            showTotal();
        });
        body()->addWidget(m_tree, 1);
        body()->addWidget(m_total);
        m_tree->setFocus();
        resizeWithin(860, 560);
        showTotal();
    }

    QList<ItemRef> ticked(TrimColumn column) const
    {
        QList<ItemRef> refs;
        for (int i = 0; i < m_refs.size(); ++i) {
            if (m_tree->topLevelItem(i)->checkState(column) == Qt::Checked)
                refs += m_refs[i];
        }
        return refs;
    }

private:
    void showTotal()
    {
        const QList<ItemRef> leaving = ticked(DeleteColumn) + ticked(MigrateColumn);
        const Fill fill = fillWithout(m_outline, leaving, m_screen);
        const Tone tone = fill.overflow ? Tone::Warning : Tone::Success;
        m_total->setTone(tone);
        m_total->setText(glyphOf(tone) + u' '
                         + Tr::tr("That leaves %1 of %2 lines.").arg(fill.lines).arg(fill.maxLines));
        acceptButton()->setEnabled(!leaving.isEmpty());
    }

    Outline m_outline;
    ScreenSize m_screen;
    QList<ItemRef> m_refs;
    QTreeWidget *m_tree;
    Label *m_total;
};

} // namespace

QDialog *askToTrim(QWidget *parent, const Outline &outline, ScreenSize screen,
                   const std::function<void(const Edits &, const QList<qsizetype> &)> &trim)
{
    auto *sheet = new TrimSheet(outline, screen, parent);
    QObject::connect(sheet, &QDialog::accepted, parent, [=] {
        const Edits deletions = removeItems(outline, sheet->ticked(DeleteColumn));
        QList<qsizetype> offsets;
        for (const ItemRef ref : sheet->ticked(MigrateColumn))
            offsets += offsetAfter(outline.item(ref).content.start, deletions);
        trim(deletions, offsets);
    });
    sheet->open();
    return sheet;
}

} // namespace capsule
