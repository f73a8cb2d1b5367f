#pragma once

#include "widgets/theme/theme.h"

#include <QListView>

#include <functional>

namespace capsule {

struct ListRow {
    struct Badge {
        QString text;
        Tone tone = Tone::Muted;

        friend bool operator==(const Badge &, const Badge &) = default;
    };

    QString title;
    QString subtitle;
    std::optional<Tone> glyph;
    QList<Badge> badges; ///< At the right end.
    Tone tone = Tone::Plain;
    int indent = 0;
    QString toolTip;

    friend bool operator==(const ListRow &, const ListRow &) = default;
};

/// A flat list of rows with one or two lines. Rows are asked for only when they are in sight.
class RowList : public QListView {
    Q_OBJECT

public:
    enum class Height { OneLine, TwoLines };
    using Source = std::function<ListRow(int row)>;

    RowList(const QString &accessibleName, Height height, QWidget *parent = nullptr);

    /// Keeps the selection and the scroll position.
    void setRows(int count, Source source);
    void setRows(const QList<ListRow> &rows);
    int count() const;
    int currentRow() const { return currentIndex().row(); }
    /// Without a signal.
    void setCurrentRow(int row);
    /// Makes the list just as tall as its rows.
    void fitToRows();

signals:
    /// The user moved to a row.
    void selected(int row);
    /// The user clicked a row, or pressed Enter on it.
    void opened(int row);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    class Delegate;

    Model *m_model;
    QHash<int, ListRow> m_painted;
    bool m_isQuiet = false;
};

} // namespace capsule
