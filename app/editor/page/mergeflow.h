#pragma once

#include "app/editor/page/openfile.h"
#include "widgets/controls/noticebar.h"

namespace capsule {

/// Tells the operator when other text has come into a file, from another program or from a recovered draft, and asks
/// about the conflicts.
class MergeFlow : public QObject {
    Q_OBJECT

public:
    MergeFlow(OpenFile &file, NoticeBar *bar);

    void recover(const KeptCopy &draft);
    /// Whether a conflict is open. If so, the bar offers to resolve it, under this title.
    bool refusesForConflict(const QString &title);

signals:
    void saveRequested();
    void saveAsRequested();

private:
    void explainOutsideChange(Document::OutsideChange change, const QString &before);
    void offerToResolve(Tone tone, const QString &title);

    Document &m_document;
    DraftKeeper &m_drafts;
    NoticeBar *m_bar;
};

} // namespace capsule
