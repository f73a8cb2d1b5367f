#include "model/document/undohistory.h"

#include "model/compare/merge.h"
#include "model/text/diff.h"

namespace capsule {
namespace {

constexpr qsizetype mostSteps = 1000;
constexpr qsizetype longestTypingStep = 60;

/// A field does not write a space until a word follows it, so the next key can be one character off.
bool continuesTyping(const FileText::Change &last, const FileText::Change &next)
{
    return last.inserted().length() < longestTypingStep && next.removed().start <= last.inserted().end + 1
        && last.inserted().start <= next.removed().end + 1;
}

} // namespace

void UndoHistory::record(const FileText &before, const FileText &after, Grouping grouping, qsizetype from)
{
    m_steps.erase(m_steps.cbegin() + m_position, m_steps.cend());
    const FileText::Change change(before, after, from);
    const bool isTyping = grouping == Grouping::Typing;
    if (isTyping && m_isTyping && continuesTyping(m_steps.last().change, change)) {
        FileText::Change &last = m_steps.last().change;
        last = FileText::Change(m_beforeTyping, after, std::min(from, last.inserted().start));
    } else {
        m_steps.append({change});
        m_beforeTyping = isTyping ? before : FileText();
    }
    while (m_steps.size() > mostSteps || m_steps.first().isOutside)
        m_steps.removeFirst();
    m_position = m_steps.size();
    m_isTyping = isTyping;
}

void UndoHistory::recordOutside(const FileText &before, const FileText &after)
{
    m_steps.erase(m_steps.cbegin() + m_position, m_steps.cend());
    seal();
    if (m_steps.isEmpty())
        return;
    if (Step &last = m_steps.last(); last.isOutside)
        last.change = FileText::Change(last.change.undone(before), after);
    else
        m_steps.append({FileText::Change(before, after), true});
    m_position = m_steps.size();
}

/// Rewrites the last two steps as if the other program had written first, and the operator after it.
void UndoHistory::liftOverOutsideStep(const FileText &present, const Reading &reading)
{
    const QList<Step> redoable = m_steps.sliced(m_position);
    const FileText afterMine = m_steps[m_position - 1].change.undone(present);
    const FileText beforeMine = m_steps[m_position - 2].change.undone(afterMine);
    const Merge merge(afterMine.text(), beforeMine.text(), present.text(), reading);
    const QString merged = merge.text(QList<Merge::Choice>(merge.conflicts().size(), Merge::Choice::Theirs));
    const FileText theirsAlone = present.edited(editsBetween(present.text(), merged));

    m_position -= 2;
    recordOutside(beforeMine, theirsAlone);
    if (theirsAlone != present)
        m_steps.append({FileText::Change(theirsAlone, present)});
    m_position = m_steps.size();
    m_steps += redoable;
}

std::optional<FileText::Change> UndoHistory::undo(const FileText &present, const Reading &reading)
{
    seal();
    while (canUndo() && m_steps[m_position - 1].isOutside)
        liftOverOutsideStep(present, reading);
    if (!canUndo())
        return std::nullopt;
    return m_steps.at(--m_position).change;
}

const FileText::Change &UndoHistory::redo()
{
    seal();
    return m_steps.at(m_position++).change;
}

} // namespace capsule
