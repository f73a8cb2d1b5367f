#include "widgets/migration/readerstable.h"

#include "model/base/tr.h"
#include "model/canon/readings.h"
#include "widgets/controls/parts.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

enum ReadersColumn { NameColumn, SizeColumn, FirstAgentColumn };
enum Role { PathRole = Qt::UserRole, ToneRole };

/// Asks the theme for a cell's colour each time, so that it follows a change of theme.
class ToneDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        // A long list of paths must not push the other agents out of sight.
        const int widest = option.fontMetrics.averageCharWidth() * (index.column() < FirstAgentColumn ? 32 : 18);
        const QSize size = QStyledItemDelegate::sizeHint(option, index);
        return size.boundedTo({widest, size.height()}).grownBy({0, 5, 12, 5});
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, colorOf(Tone(index.data(ToneRole).toInt())));
    }
};

void setCell(QTreeWidgetItem *row, int column, const QString &text, Tone tone)
{
    const bool hasGlyph = tone == Tone::Success || tone == Tone::Warning || tone == Tone::Error;
    row->setText(column, hasGlyph ? glyphOf(tone) + u' ' + text : text);
    row->setToolTip(column, plainToolTip(text));
    row->setData(column, ToneRole, int(tone));
}

Tone toneOfReader(const Reader *reader)
{
    if (!reader)
        return Tone::Muted;
    if (reader->cutAt || !reader->loads())
        return Tone::Warning;
    return reader->loadsAtStart() ? Tone::Success : Tone::Plain;
}

QString sizeChangeOf(const FoundFile &file, const CanonFile *before)
{
    const qsizetype lines = Lines(file.file.text()).count();
    const qsizetype earlier = before ? before->outline.lines.count() : 0;
    return (earlier == lines ? QString() : u"%1 → "_s.arg(earlier)) + Tr::tr("%n line(s)", nullptr, int(lines));
}

} // namespace

ReadersTable::ReadersTable(QWidget *parent)
    : QTreeWidget(parent)
{
    setObjectName(u"loaded"_s);
    setAccessibleName(Tr::tr("Who reads what"));
    setItemDelegate(new ToneDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setSelectionMode(QAbstractItemView::NoSelection);
    setAllColumnsShowFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    const auto open = [this](const QTreeWidgetItem *row) {
        if (const QString path = row->data(NameColumn, PathRole).toString(); !path.isEmpty())
            emit fileRequested(path);
    };
    connect(this, &QTreeWidget::itemClicked, this, open);
    connect(this, &QTreeWidget::itemActivated, this, open);
}

void ReadersTable::showCanon(const Canon &canon, const MigrationPlan &plan)
{
    clear();
    QStringList titles{Tr::tr("File"), Tr::tr("Size")};
    for (const QString &agent : canon.inUse)
        titles += columnTitleOf(agent);
    setColumnCount(int(titles.size()));
    setHeaderLabels(titles);

    for (const FoundFile &file : plan.loadedAfter) {
        if (canon.fileAt(file.path) || file.path.startsWith(canon.root + u'/'))
            addFile(file, canon);
    }
    for (const CanonFile &file : canon.files) {
        if (!fileAmong(plan.loadedAfter, file.path))
            addFile(file, canon);
    }
    for (const auto &[path, cause] : canon.settingsProblems().asKeyValueRange())
        addNote(canon.nameOf(path), cause)->setData(NameColumn, PathRole, path);

    auto *totals = new QTreeWidgetItem(this);
    setCell(totals, NameColumn, Tr::tr("Loaded at each start"), Tone::Muted);
    for (int i = 0; i < canon.inUse.size(); ++i) {
        qsizetype bytes = 0;
        for (const FoundFile &file : plan.loadedAfter)
            bytes += file.bytesAtStartFor(canon.inUse[i]);
        setCell(totals, FirstAgentColumn + i, sizeInWords(bytes), Tone::Plain);
    }
    setFixedHeight(header()->sizeHint().height() + topLevelItemCount() * sizeHintForRow(0)
                   + horizontalScrollBar()->sizeHint().height());
}

void ReadersTable::addFile(const FoundFile &file, const Canon &canon)
{
    const CanonFile *before = canon.fileAt(file.path);
    const QString name =
        (file.importDepth > 0 ? QString(2 * file.importDepth, u' ') + u"↳ "_s : QString()) + canon.nameOf(file.path);
    const QStringList notes = notesOn(file, canon.inUse);
    auto *row = new QTreeWidgetItem(this);
    setCell(row, NameColumn, name, before ? Tone::Accent : Tone::Plain);
    if (before) {
        row->setData(NameColumn, PathRole, file.path);
        row->setToolTip(NameColumn, plainToolTip(Tr::tr("Click to open %1").arg(file.path)));
    }
    if (file.problem.isEmpty())
        setCell(row, SizeColumn, sizeChangeOf(file, before) + ", "_L1 + sizeInWords(file.bytes),
                notes.isEmpty() ? Tone::Plain : Tone::Warning);
    else
        setCell(row, SizeColumn, Tr::tr("unreadable"), Tone::Error);
    if (!notes.isEmpty())
        row->setToolTip(SizeColumn, plainToolTip(notes.join(u' ')));
    for (int i = 0; i < canon.inUse.size(); ++i)
        setCell(row, FirstAgentColumn + i, wayOfReading(file, canon.inUse[i]),
                toneOfReader(file.readerOf(canon.inUse[i])));
}

QTreeWidgetItem *ReadersTable::addNote(const QString &name, const QString &note)
{
    auto *row = new QTreeWidgetItem(this);
    setCell(row, NameColumn, name + ": "_L1 + note, Tone::Warning);
    row->setToolTip(NameColumn, plainToolTip(note));
    row->setFirstColumnSpanned(true);
    return row;
}

} // namespace capsule
