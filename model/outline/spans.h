#pragma once

#include "model/base/range.h"

#include <QList>
#include <QString>

namespace capsule {

/// One piece of inline Markdown.
struct Span {
    enum class Kind { Strong, Emphasis, Strike, Code, Link, Escape };

    Kind kind = Kind::Strong;
    Range range; ///< With its markers.
    Range content;
    QString target; ///< Of a link.
};

/// The spans of one paragraph, as CommonMark reads it. One that holds another comes before it. HTML is only text.
QList<Span> spansOf(QStringView paragraph);

/// A paragraph as it reads, without the markers.
QString withoutMarkers(QStringView paragraph);

} // namespace capsule
