#pragma once

#include "model/outline/outline.h"
#include "model/text/filetext.h"

namespace capsule {

/// The one undo stack of a document. It undoes the operator's edits only: what another program wrote in between stays.
/// Qt's own stack is in Qt Gui, which the model does not link.
class UndoHistory {
public:
    enum class Grouping {
        Step,
        Typing, ///< Joins the step before it, if that was typing in the same place.
    };

    /// `from` is where the change was made, if that is known.
    void record(const FileText &before, const FileText &after, Grouping grouping, qsizetype from);
    /// A change that another program made.
    void recordOutside(const FileText &before, const FileText &after);
    /// Makes the next typing a step of its own.
    void seal() { m_isTyping = false; }

    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position < m_steps.size(); }
    /// The step to take back from `present`. Edits to items that another program has changed since are passed over,
    /// which may leave none.
    std::optional<FileText::Change> undo(const FileText &present, const Reading &reading);
    const FileText::Change &redo();

private:
    struct Step {
        FileText::Change change;
        bool isOutside = false; ///< Never the first step, nor one that can be redone.
    };

    void liftOverOutsideStep(const FileText &present, const Reading &reading);

    QList<Step> m_steps;
    qsizetype m_position = 0;
    bool m_isTyping = false;
    FileText m_beforeTyping; ///< What the last step starts from, while more typing can join it.
};

} // namespace capsule
