#pragma once

#include "model/base/range.h"

#include <QList>
#include <QString>

#include <array>

namespace capsule::secrets {

/// Finds many keywords in one pass, so that a pattern is compiled and run only where it could match.
class KeywordIndex {
public:
    /// `entry` is the caller's number for the keyword. One of a single character is found only before ASCII.
    void add(const QString &keyword, qsizetype entry)
    {
        if (keyword.size() > 1) {
            addTo(bucketAt(keyword, 0), {keyword, entry});
            return;
        }
        for (char16_t next = 0; next < 0x80; ++next)
            addTo(bucketAt(keyword + QChar(next), 0), {keyword, entry});
    }

    /// Calls `visit(range, entry)` for each occurrence, from left to right.
    template <typename Visit>
    void forEachIn(QStringView text, Visit visit) const
    {
        for (qsizetype at = 0; at + 1 < text.size(); ++at) {
            const size_t bucket = bucketAt(text, at);
            if (!m_isFilled[bucket])
                continue;
            for (const Keyword &keyword : m_buckets[bucket]) {
                const qsizetype last = at + keyword.text.size() - 1;
                if (last < text.size() && text[last] == keyword.text.back() && text.sliced(at).startsWith(keyword.text))
                    visit(Range{at, at + keyword.text.size()}, keyword.entry);
            }
        }
    }

private:
    struct Keyword {
        QString text;
        qsizetype entry = 0;
    };

    static constexpr size_t bucketCount = 2048;

    static size_t bucketAt(QStringView text, qsizetype at)
    {
        return (text[at].unicode() * 67U + text[at + 1].unicode()) % bucketCount;
    }

    void addTo(size_t bucket, const Keyword &keyword)
    {
        m_buckets[bucket] += keyword;
        m_isFilled[bucket] = true;
    }

    std::array<QList<Keyword>, bucketCount> m_buckets;
    std::array<bool, bucketCount> m_isFilled{}; ///< Small enough to stay in the processor's cache.
};

} // namespace capsule::secrets
