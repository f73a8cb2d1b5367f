#pragma once

#include "model/agents/agentprofile.h"
#include "model/base/range.h"

// The front matter with which a rule file says when it is loaded.

namespace capsule {

struct Scope {
    bool isAlways = true;
    QStringList paths;
};

Scope scopeOf(QStringView text, const InstructionFiles &kind);
/// The front matter of a new file in `.claude/rules/`. Empty for no paths.
QString frontMatterFor(const QStringList &paths);
/// Where the text after the front matter starts.
qsizetype endOfFrontMatter(QStringView text);

} // namespace capsule
