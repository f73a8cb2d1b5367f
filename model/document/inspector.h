#pragma once

#include "model/base/job.h"
#include "model/compare/changedlines.h"
#include "model/document/document.h"
#include "model/lint/checklist.h"
#include "model/project/screen.h"
#include "model/verdict/verdict.h"
#include "model/verify/review.h"

namespace capsule {

/// All that is known about one state of a text.
struct Inspection {
    Outline outline;
    QList<Finding> findings;
    QList<Answer> checklist;
    Ages ages;
    Fill fill;
    FactsQuery query;
    Review review;
    QList<ChangedLine> changes;
};

/// Keeps a document's findings and verdict up to date, off the GUI thread.
/// It lives on the GUI thread, and the document must outlive it.
class Inspector : public QObject {
    Q_OBJECT

public:
    explicit Inspector(Document &document, QObject *parent = nullptr);

    /// May lag a moment behind the text.
    const Inspection &inspection() const { return m_inspection; }
    bool isCurrent() const;
    /// The findings of the very text that is in the document, worked out on this thread if they are not there yet.
    const Inspection &currentInspection();

    /// Null until git has first answered.
    const Surroundings *surroundings() const { return m_surroundings.get(); }
    /// Nothing while the answer for the text's present anchor is awaited.
    std::optional<Verdict> verdict() const;
    /// Asks the repository and the canon again. If an answer is on its way, after that one.
    void verify();

signals:
    void inspected();
    void verified();

private:
    void followText();
    void inspectSoon();
    void publish(const Inspection &inspection);
    void verifyEditedStatements();
    void takeIn(const std::shared_ptr<const Surroundings> &surroundings, const QHash<QString, bool> &namedFiles);
    void watchSurroundings();
    void verifyIfFilesCameOrWent();

    Document &m_document;
    Inspection m_inspection;
    std::shared_ptr<const Surroundings> m_surroundings;
    FactsQuery m_asked;
    QHash<QString, bool> m_namedFiles; ///< Whether each was there when the statements were verified.
    QSet<QString> m_writtenOutside; ///< The lines of the latest outside write, until the next save.
    bool m_isStale = false;
    bool m_verifiesAgain = false;
    QString m_verifiedPath;
    Job m_inspecting;
    Job m_verifying;
    QTimer m_typingPause;
    QTimer m_verifyDelay;
    PathWatcher m_repositoryWatcher;
    PathWatcher m_namedFilesWatcher;
};

} // namespace capsule
