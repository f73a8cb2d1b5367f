#pragma once

#include "model/outline/spans.h"

namespace capsule {

/// Words that name something to open. Whether it is there shows only when it is opened.
struct Link {
    enum class Kind { Address, Path, Commit };

    Kind kind = Kind::Path;
    Range range;
    QString target; ///< An http(s) address, a path without its line, or a hash.
    int line = 0; ///< From 1; 0 if none is named.
};

/// Markdown's own links, and the addresses, paths and hashes in the words of a paragraph that has these spans.
QList<Link> linksOf(QStringView paragraph, const QList<Span> &spans);

} // namespace capsule
