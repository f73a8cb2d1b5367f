#pragma once

#include "model/outline/outline.h"
#include "model/text/edit.h"

// The task-chain format: its counter of turns, and the text of the next file.

namespace capsule {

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
