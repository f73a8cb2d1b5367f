#pragma once

#include "model/text/lines.h"

// Some tools write a section as `<next_action>` … `</next_action>`, each tag on a line of its own.

namespace capsule {

struct TagLines {
    qsizetype opening = 0;
    qsizetype closing = 0;
};

/// The outermost pairs of tags. None unless two of them are named as sections are, so HTML stays HTML.
QList<TagLines> tagSectionsIn(QStringView text, const Lines &lines);

/// "next_action" for the line `<next_action>`. Empty for any other line.
QString nameOfOpeningTag(QStringView line);

} // namespace capsule
