#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// The words of a heading block, without "#", emphasis or underline.
QString titleOfHeading(QStringView block);

/// A line that serves as a heading though it is none.
struct LabelLine {
    QString title;
    qsizetype length = 0; ///< Less than the line's where content follows, as in "Goal: ship it".
};

/// With `knownOnly`, just a whole line that is in the vocabulary or the project's settings counts.
std::optional<LabelLine> labelLineOf(QStringView line, bool knownOnly, const Reading &reading);

/// Gives the sections, which have titles and levels, their parents, meanings and slots, and finds dated blocks.
void interpretHeadings(Outline &outline);

} // namespace capsule
