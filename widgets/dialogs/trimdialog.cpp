#include "model/base/tr.h"
#include "model/migration/removal.h"
#include "model/migration/trim.h"
#include "model/outline/spans.h"
#include "model/text/words.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QHeaderView>
#include <QTimer>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

enum TrimColumn { ItemColumn, ReasonColumn, LinesColumn, DeleteColumn, MigrateColumn };

Qt::CheckState tickedIf(bool isTicked)
{
    return isTicked ? Qt::Checked : Qt::Unchecked;
}

class TrimSheet : public Sheet {
public:
    TrimSheet(Outline outline, ScreenSize screen, QWidget *parent)
        : Sheet(Tr::tr("Trim the file"),
                Tr::tr("Finished work and older entries are ticked for deleting, since git keeps what was committed. "
                       "Rules go on to a preview in Migrate."),
                Tr::tr("Trim"), parent)
        , m_outline(std::move(outline))
        , m_screen(screen)
        , m_tree(new QTreeWidget)
        , m_total(new Label)
    {
        m_tree->setAccessibleName(Tr::tr("Items"));
        m_tree->setHeaderLabels({Tr::tr("Item"), Tr::tr("Why"), Tr::tr("Lines"), Tr::tr("Delete"), Tr::tr("Migrate")});
        m_tree->setUniformRowHeights(true);
        m_tree->setSelectionBehavior(QAbstractItemView::SelectItems);
        addRows();
        m_tree->header()->setStretchLastSection(false);
        m_tree->header()->setSectionResizeMode(ItemColumn, QHeaderView::Stretch);
        for (const int column : {ReasonColumn, LinesColumn, DeleteColumn, MigrateColumn})
            m_tree->resizeColumnToContents(column);

        // A tick on a section changes all its rows, and the size is worked out once.
        m_totalDelay.setSingleShot(true);
        connect(&m_totalDelay, &QTimer::timeout, this, &TrimSheet::showTotal);
        connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *row, int column) {
            const int other = column == DeleteColumn ? MigrateColumn : DeleteColumn;
            if (row->parent() && row->checkState(column) == Qt::Checked && row->checkState(other) == Qt::Checked)
                row->setCheckState(other, Qt::Unchecked);
            m_totalDelay.start();
        });
        body()->addWidget(m_tree, 1);
        body()->addWidget(m_total);
        m_tree->setFocus();
        resizeWithin(900, 620);
        showTotal();
    }

    QList<Passage> ticked(TrimColumn column) const
    {
        QList<Passage> passages;
        for (const auto &[passage, row] : m_rows) {
            if (row->checkState(column) == Qt::Checked)
                passages += passage;
        }
        return passages;
    }

private:
    void addRows()
    {
        const Masked<Outline> shown = maskedOutline(m_outline, KnownSecrets());
        QTreeWidgetItem *group = nullptr;
        for (const Cut &cut : proposeCuts(m_outline)) {
            const qsizetype section = cut.passage.item.section;
            if (!group || m_rows.last().first.item.section != section) {
                const qsizetype height = heightOf(m_outline, m_outline.sections[section].range, m_screen);
                group = new QTreeWidgetItem(
                    m_tree, {excerpt(withoutMarkers(shown->nameOf(section)), 160), {}, QString::number(height)});
                group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
                QFont bold = font();
                bold.setBold(true);
                group->setFont(ItemColumn, bold);
            }
            const qsizetype height = heightOf(m_outline, rangeOf(m_outline, cut.passage), m_screen);
            auto *row = new QTreeWidgetItem(group,
                                            {excerpt(withoutMarkers(wordsOf(*shown, cut.passage)), 200),
                                             nameOf(cut.reason), QString::number(height)});
            const bool isRule = cut.reason == Cut::Reason::Rule;
            row->setCheckState(DeleteColumn, tickedIf(!isRule && cut.reason != Cut::Reason::None));
            if (cut.canMigrate)
                row->setCheckState(MigrateColumn, tickedIf(isRule));
            if (cut.reason != Cut::Reason::None)
                group->setExpanded(true);
            m_rows.append({cut.passage, row});
        }
    }

    void showTotal()
    {
        const QList<Passage> leaving = ticked(DeleteColumn) + ticked(MigrateColumn);
        const Fill fill = fillWithout(m_outline, leaving, m_screen);
        const Tone tone = fill.overflow ? Tone::Warning : Tone::Success;
        m_total->setTone(tone);
        m_total->setText(glyphOf(tone) + u' '
                         + Tr::tr("From %1 lines to %2. The limit is %3.")
                               .arg(fillOf(m_outline, m_screen).lines)
                               .arg(fill.lines)
                               .arg(fill.maxLines));
        acceptButton()->setEnabled(!leaving.isEmpty());
    }

    Outline m_outline;
    ScreenSize m_screen;
    QList<std::pair<Passage, QTreeWidgetItem *>> m_rows;
    QTreeWidget *m_tree;
    Label *m_total;
    QTimer m_totalDelay{this};
};

} // namespace

QDialog *askToTrim(QWidget *parent, const Outline &outline, ScreenSize screen,
                   const std::function<void(const Edits &, const QList<qsizetype> &)> &trim)
{
    auto *sheet = new TrimSheet(outline, screen, parent);
    QObject::connect(sheet, &QDialog::accepted, parent, [=] {
        const Edits deletions = removalOf(outline, sheet->ticked(DeleteColumn));
        QList<qsizetype> offsets;
        for (const Passage passage : sheet->ticked(MigrateColumn))
            offsets += offsetAfter(rangeOf(outline, passage).start + 1, deletions);
        trim(deletions, offsets);
    });
    sheet->open();
    return sheet;
}

} // namespace capsule
