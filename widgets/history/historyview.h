#pragma once

#include "model/document/inspector.h"
#include "model/document/timeline.h"

#include <QSplitter>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace capsule {

class ChangeList;
class DiffView;
class DroppedList;
class Segments;
class TimelinePanel;

/// Compares two versions of a document, and brings old parts back into it.
class HistoryView : public QSplitter {
    Q_OBJECT

public:
    HistoryView(Document &document, const Inspector &inspector, QWidget *parent = nullptr);

    /// Selects a version as soon as the timeline has it.
    void select(const Version &version);
    /// Lists what the operator last saw, and compares the present text with it.
    void setLastSeen(const Version &version);
    void focusSearch();

signals:
    /// Says what a Restore button did, and where in the text if it changed anything.
    void restored(const QString &message, std::optional<qsizetype> offset);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeComparisonSide();
    void connectRestoring();
    void refresh();
    void chooseOther(int index);
    void offerElsewhere(const QList<Version> &versions);
    void showFilters(bool isNewComparison);
    void findDropped();
    void followRows(bool isReset);
    void choose(qsizetype row);
    void compare();
    void showComparison(const Comparison &comparison);
    void showMode();
    void restore(Edits edits, const QString &message);
    std::optional<qsizetype> rowOf(const Version &version) const;
    std::optional<qsizetype> firstTellingRow() const;

    Document &m_document;
    const Inspector &m_inspector;
    Timeline m_timeline;
    TimelinePanel *m_panel;
    QLabel *m_subject;
    QComboBox *m_other;
    Segments *m_modes;
    Segments *m_filters;
    QPushButton *m_restoreVersion;
    QWidget *m_stepper;
    QStackedWidget *m_pages;
    ChangeList *m_changes;
    DiffView *m_diff;
    DroppedList *m_dropped;
    // Rows move when the unsaved one comes or goes, so the choices are kept as versions.
    std::optional<Version> m_chosen;
    std::optional<Version> m_chosenOther;
    std::optional<Version> m_elsewhere;
    bool m_awaitsDropped = false; ///< Until all versions are read.
    bool m_isChosenShown = false;
    std::optional<Comparison> m_comparison;
    bool m_chosenIsNewer = true;
    QTimer m_refreshDelay{this};
};

} // namespace capsule
