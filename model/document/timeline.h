#pragma once

#include "model/base/job.h"
#include "model/document/document.h"
#include "model/history/comparison.h"
#include "model/history/dropped.h"
#include "model/history/survey.h"

namespace capsule {

/// A document's versions, newest first, and the questions that can be asked of them. Rows arrive as git finds
/// them, and every answer comes by a signal: nothing here waits. It lives on the GUI thread, and the document must
/// outlive it.
class Timeline : public QObject {
    Q_OBJECT

public:
    explicit Timeline(Document &document, QObject *parent = nullptr);

    /// Reads the rows that are not in git again, and git's too if HEAD is not the one they were read at.
    void refresh(const QString &head);
    void cancel();
    /// It is a row from the next refresh on.
    void setLastSeen(const Version &version) { m_lastSeen = version; }

    const QList<Version> &versions() const { return m_versions; }
    bool isLoading() const { return m_loading.isRunning(); }
    /// What is missing from the list, and why.
    const QString &limitation() const { return m_limitation; }

    /// The items that a row added and removed. Worked out on first request, and announced by counted().
    std::optional<ChangeCount> countOf(qsizetype row);
    /// Compares two rows, or one with the version before it.
    void compare(qsizetype row, std::optional<qsizetype> other, const Canon &canon);
    /// Compares a row with a version from elsewhere.
    void compareWith(qsizetype row, const Version &other, const Canon &canon);
    void lookElsewhere();
    void findDropped(const CanonRules &canon);
    void search(const QString &query);
    void measure();

signals:
    /// `isReset` unless rows were only added at the end.
    void rowsChanged(bool isReset);
    void finished();
    void counted();
    void compared(const capsule::Comparison &comparison);
    void comparisonFailed(const QString &cause);
    void foundElsewhere(const QList<capsule::Version> &versions);
    void foundDropped(const QList<capsule::DroppedItem> &items);
    void found(const QList<capsule::SearchHit> &hits);
    void measured(const QList<capsule::LifePoint> &points);

private:
    void loadCommitted();
    void countWanted();
    void compareVersions(const Version &older, const Version &newer, const Canon &canon);
    Version versionBefore(qsizetype row) const;
    /// The rows that follow from one another: all but those that stand aside.
    QList<qsizetype> lineOfDescent() const;
    QList<Version> versionsAt(const QList<qsizetype> &rows) const;

    Document &m_document;
    QList<Version> m_versions;
    std::optional<Version> m_lastSeen;
    qsizetype m_localCount = 0;
    std::optional<QString> m_loadedAt;
    QString m_limitation;
    QHash<qsizetype, std::optional<ChangeCount>> m_counts;
    QList<qsizetype> m_wanted;
    Job m_loading;
    Job m_counting;
    Job m_comparing;
    Job m_searching;
    Job m_measuring;
    Job m_lookingElsewhere;
    Job m_findingDropped;
};

} // namespace capsule
