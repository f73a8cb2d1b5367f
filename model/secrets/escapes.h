#pragma once

#include "model/base/range.h"

#include <QList>
#include <QString>

namespace capsule::secrets {

/// A text as Markdown shows it, without the backslashes that formatters put before "_", "*" and the like.
class UnescapedText {
public:
    explicit UnescapedText(const QString &original);

    bool differs() const { return !m_escaped.isEmpty(); }
    const QString &text() const { return m_text; }
    /// Where a range of text() is in the original, with its backslashes.
    Range originalOf(Range range) const;

private:
    QString m_text;
    QList<qsizetype> m_escaped; ///< The offsets in m_text of the characters that lost a backslash, in order.
};

} // namespace capsule::secrets
