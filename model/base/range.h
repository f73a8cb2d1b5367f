#pragma once

#include <QStringView>

namespace capsule {

/// A half-open span of UTF-16 offsets into a text.
struct Range {
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype length() const { return end - start; }
    bool isEmpty() const { return start == end; }
    bool contains(qsizetype offset) const { return start <= offset && offset < end; }
    bool contains(Range other) const { return start <= other.start && other.end <= end; }
    /// Like contains(), but a cursor at the very end counts too.
    bool touches(qsizetype offset) const { return start <= offset && offset <= end; }
    bool overlaps(Range other) const { return start < other.end && other.start < end; }
    Range shifted(qsizetype by) const { return {start + by, end + by}; }
    QStringView of(QStringView text) const { return text.sliced(start, length()); }

    friend auto operator<=>(const Range &, const Range &) = default;
};

} // namespace capsule
