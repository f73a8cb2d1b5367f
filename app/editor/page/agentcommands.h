#pragma once
#include <functional>

#include "model/brief/brief.h"

// What the window does for agents, from a tab or from a row of the board. Each says in `bar` how it went.

namespace capsule {

class NoticeBar;

void copyBrief(NoticeBar *bar, const QString &path, const QString &text, BriefKind kind);
void setUpGuards(NoticeBar *bar, const QString &folder, const std::function<void()> &changed);

} // namespace capsule
