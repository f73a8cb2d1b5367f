#include "model/document/undohistory.h"

namespace capsule {
namespace {

constexpr qsizetype mostSteps = 1000;
constexpr qsizetype longestTypingStep = 60;

} // namespace

void UndoHistory::record(const FileText &before, const FileText &after, Grouping grouping, qsizetype from)
{
    m_steps.erase(m_steps.cbegin() + m_position, m_steps.cend());
    const FileText::Change change(before, after, from);
    const bool isTyping = grouping == Grouping::Typing;
    // A field does not write a space until a word follows it, so the next key can be one character off.
    const bool continues = isTyping && m_isTyping && m_steps.last().inserted().length() < longestTypingStep
        && change.removed().start <= m_steps.last().inserted().end + 1
        && m_steps.last().inserted().start <= change.removed().end + 1;
    if (continues) {
        m_steps.last() = FileText::Change(m_beforeTyping, after, std::min(from, m_steps.last().inserted().start));
    } else {
        m_steps += change;
        m_beforeTyping = isTyping ? before : FileText();
    }
    if (m_steps.size() > mostSteps)
        m_steps.removeFirst();
    m_position = m_steps.size();
    m_isTyping = isTyping;
}

const FileText::Change &UndoHistory::undo()
{
    seal();
    return m_steps.at(--m_position);
}

const FileText::Change &UndoHistory::redo()
{
    seal();
    return m_steps.at(m_position++);
}

} // namespace capsule
