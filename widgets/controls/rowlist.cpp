#include "widgets/controls/rowlist.h"

#include "widgets/controls/parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <ranges>

namespace capsule {

class RowList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }
    ListRow rowAt(const QModelIndex &index) const { return m_source(index.row()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const ListRow row = rowAt(index);
        if (role == Qt::ToolTipRole)
            return plainToolTip(row.toolTip.isEmpty() ? row.title : row.toolTip);
        QStringList words{row.title, row.subtitle};
        for (const ListRow::Badge &badge : row.badges)
            words += badge.text;
        return words.join(u' ').trimmed();
    }

    void change(int count, Source source)
    {
        if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
        m_source = std::move(source);
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        }
    }

private:
    int m_count = 0;
    Source m_source;
};

class RowList::Delegate : public QStyledItemDelegate {
public:
    Delegate(RowList *list, Height height)
        : QStyledItemDelegate(list)
        , m_list(list)
        , m_height(height)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() * (m_height == Height::TwoLines ? 2 : 1) + 10};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ListRow row = m_list->m_model->rowAt(index);
        m_list->m_painted.insert(index.row(), row);
        painter->save();
        paintBackground(painter, option);
        const int lineHeight = option.fontMetrics.height();
        QRect first(option.rect.left() + 8 + row.indent * 12, option.rect.top() + 5, 0, lineHeight);
        first.setRight(option.rect.right() - 8);
        if (row.glyph) {
            draw(painter, first, glyphOf(*row.glyph), *row.glyph, option.font);
            first.setLeft(first.left() + lineHeight + 4);
        }
        QRect second = first.translated(0, lineHeight);
        const QFont small = smallFont(option.font);
        QRect &badgeLine = m_height == Height::TwoLines ? second : first;
        for (const ListRow::Badge &badge : row.badges | std::views::reverse) {
            draw(painter, badgeLine, badge.text, badge.tone, small, Qt::AlignRight);
            badgeLine.setRight(badgeLine.right() - QFontMetrics(small).horizontalAdvance(badge.text) - 8);
        }
        draw(painter, first, row.title, row.tone, option.font);
        draw(painter, second, row.subtitle, Tone::Muted, small);
        painter->restore();
    }

private:
    static void paintBackground(QPainter *painter, const QStyleOptionViewItem &option)
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        if (!isSelected && !hasFocus && !option.state.testFlag(QStyle::State_MouseOver))
            return;
        paintBox(*painter, option.rect, 5, tintOf(isSelected ? Tone::Accent : Tone::Muted),
                 hasFocus ? QPen(colorOf(Tone::Accent)) : QPen(Qt::NoPen));
    }

    static void draw(QPainter *painter, QRect rect, const QString &text, Tone tone, const QFont &font,
                     Qt::Alignment alignment = Qt::AlignLeft)
    {
        painter->setFont(font);
        painter->setPen(colorOf(tone));
        painter->drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(text, Qt::ElideRight, rect.width()));
    }

    RowList *m_list;
    Height m_height;
};

RowList::RowList(const QString &accessibleName, Height height, QWidget *parent)
    : QListView(parent)
    , m_model(new Model(this))
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    setModel(m_model);
    setItemDelegate(new Delegate(this, height));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, [this](const QModelIndex &index) { emit opened(index.row()); });
}

void RowList::setRows(int count, Source source)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_model->change(count, std::move(source));
    setFocusPolicy(count > 0 ? Qt::StrongFocus : Qt::NoFocus);
    // The rows come anew with every key, and are mostly the same.
    m_painted.removeIf([&](std::pair<const int &, ListRow &> painted) {
        const QModelIndex index = m_model->index(painted.first);
        if (index.isValid() && viewport()->rect().intersects(visualRect(index))
            && m_model->rowAt(index) == painted.second)
            return false;
        update(index);
        return true;
    });
}

void RowList::setRows(const QList<ListRow> &rows)
{
    setRows(int(rows.size()), [rows](int row) { return rows.at(row); });
}

int RowList::count() const
{
    return m_model->rowCount({});
}

void RowList::setCurrentRow(int row)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    setCurrentIndex(m_model->index(row));
}

void RowList::fitToRows()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(count() == 0 ? 0 : count() * sizeHintForRow(0));
}

void RowList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    // Taking the focus makes the first row current without selecting it.
    if (!m_isQuiet && current.isValid() && (previous.isValid() || selectionModel()->isSelected(current)))
        emit selected(current.row());
}

// The focus shows on the current row.
void RowList::focusInEvent(QFocusEvent *event)
{
    if (!currentIndex().isValid())
        selectionModel()->setCurrentIndex(m_model->index(0), QItemSelectionModel::NoUpdate);
    QListView::focusInEvent(event);
    if (event->reason() != Qt::MouseFocusReason)
        scrollTo(currentIndex());
}

void RowList::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(event) && currentIndex().isValid())
        emit opened(currentRow());
    else
        QListView::keyPressEvent(event);
}

} // namespace capsule
