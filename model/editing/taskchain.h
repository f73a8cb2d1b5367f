#pragma once

#include "model/outline/outline.h"
#include "model/text/edit.h"

// The task-chain format: numbered files, and a counter of turns.

namespace capsule {

/// The N of TASK-handoff-N.md.
std::optional<int> chainNumberOf(const QString &path);
/// The files of the same task with a lower number, highest first.
QStringList earlierChainFiles(const QString &path);
/// Empty unless the file is numbered.
QString nextChainPath(const QString &path);

struct Counter {
    int value = 0;
    Range range; ///< Of the number.
    Range line;
    bool isPlain = false; ///< Scripts find it only at the start of a line, with no markup.
};

std::optional<Counter> findCounter(const Outline &outline);
/// Sets the counter, writing its line plainly.
Edit setCounter(const Outline &outline, int value);
/// What the agent may do at a count, translated.
QString counterRule(int value);

/// The text of the next file: what is left, the queue and the instructions carry over; the finished work
/// does not, and the counter is 0.
QString nextChainText(const Outline &outline);

} // namespace capsule
