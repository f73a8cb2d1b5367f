#pragma once

#include "model/text/filetext.h"

namespace capsule {

/// The one undo stack of a document. Qt's own is in Qt Gui, which the model does not link.
class UndoHistory {
public:
    enum class Grouping {
        Step,
        Typing, ///< Joins the step before it, if that was typing in the same place.
    };

    /// `from` is where the change was made, if that is known.
    void record(const FileText &before, const FileText &after, Grouping grouping, qsizetype from);
    /// Makes the next typing a step of its own.
    void seal() { m_isTyping = false; }

    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position < m_steps.size(); }
    /// The step to take back, or to take again.
    const FileText::Change &undo();
    const FileText::Change &redo();

private:
    QList<FileText::Change> m_steps;
    qsizetype m_position = 0;
    bool m_isTyping = false;
    FileText m_beforeTyping; ///< What the last step starts from, while more typing can join it.
};

} // namespace capsule
