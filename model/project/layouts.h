#pragma once

#include "model/outline/concept.h"
#include "model/project/pathpattern.h"

// Where other tools keep a project's state, as described in resources/layouts.json.

namespace capsule {

/// Unlike a format, a layout requires no section.
struct Layout {
    QString id;
    QList<PathPattern> files;
    QList<PathPattern> looseFiles; ///< Other things go by these names too, so the content decides.
    QList<PathPattern> companions; ///< Beside the current file.
    bool isSeries = false; ///< Its dated or numbered files are versions of one another.
    /// Either may name the folder that holds the current file.
    QString pointerVariable;
    QString pointerFile;
    int maxLines = 0; ///< 0 leaves the limit to the format.
    QStringList rulesOff;
    QHash<QString, Concept> headings; ///< By title.
};

/// What a path is to a layout.
struct LayoutMatch {
    const Layout *layout = nullptr; ///< Null for a memory, and for another tool's rules.
    qsizetype depth = 1; ///< How many names at the end of the path the layout prescribes.
    bool isCompanion = false;
    bool isLoose = false;
};

const QList<Layout> &layouts();
/// By the path alone.
std::optional<LayoutMatch> matchLayout(const QString &path);
/// The same. A file of no layout gets one that has no id and changes nothing.
const Layout &layoutOf(const QString &path);

/// `docs`, `.claude` and the like: a layout may lie in one of them as well as in the project's own folder.
const QStringList &layoutHomeNames();
/// Whether a folder of this name holds files about handoffs rather than handoffs: `templates`, `skills`.
bool isFolderOfExamples(const QString &name);
/// Lasting knowledge, which is never the capsule.
const QList<PathPattern> &memoryPatterns();

} // namespace capsule
