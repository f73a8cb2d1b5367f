#pragma once

#include "app/editor/page/documentpage.h"
#include "model/history/lastlook.h"

namespace capsule {

/// Remembers the text that the operator sees, and says what has changed since the last time.
class LookFlow : public QObject {
    Q_OBJECT

public:
    LookFlow(Document &document, DocumentPage &page);

    /// The operator has turned to the page. Nothing happens unless it is in sight in the active window.
    void arrive();

signals:
    void noted();

private:
    enum class Look { Arriving, Staying };

    bool isAttended() const;
    void look(Look kind);
    void tell(const LastLook &last);

    Document &m_document;
    DocumentPage &m_page;
    Job m_looking;
    bool m_looksAgain = false;
    bool m_hadConflict = false; ///< Resolving one shows the other text, though in a dialog.
};

} // namespace capsule
