#pragma once

#include "model/base/range.h"

#include <QList>

namespace capsule {

/// Where each line of a text starts. Lines count from 0. A final newline starts no further line.
class Lines {
public:
    Lines() = default;
    explicit Lines(QStringView text);

    qsizetype count() const { return m_ranges.size(); }
    /// Without the newline.
    Range range(qsizetype line) const { return m_ranges.at(line); }
    /// The end of the text for a line past the last.
    qsizetype start(qsizetype line) const { return line < count() ? m_ranges.at(line).start : m_size; }
    qsizetype lineAt(qsizetype offset) const;
    /// As people count: from 1.
    qsizetype numberAt(qsizetype offset) const { return lineAt(offset) + 1; }
    qsizetype columnAt(qsizetype offset) const { return offset - start(lineAt(offset)) + 1; }

    auto begin() const { return m_ranges.begin(); }
    auto end() const { return m_ranges.end(); }

private:
    QList<Range> m_ranges;
    qsizetype m_size = 0;
};

/// The line around an offset, without its newline.
Range lineAround(QStringView text, qsizetype offset);
Range trimmed(QStringView text, Range range);
bool isBlank(QStringView text);
QStringView firstLine(QStringView text);

} // namespace capsule
