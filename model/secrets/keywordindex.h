#pragma once

#include "model/text/range.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <array>

namespace capsule::secrets {

/// Finds many keywords in one pass, so that a pattern is compiled and run only where it could match.
class KeywordIndex {
public:
    /// `entry` is the caller's number for the keyword.
    void add(const QString &keyword, qsizetype entry) { m_buckets[bucketOf(keyword.front())].append({keyword, entry}); }

    /// Calls `visit(range, entry)` for each occurrence, from left to right.
    template <typename Visit>
    void forEachIn(QStringView text, Visit visit) const
    {
        for (qsizetype at = 0; at < text.size(); ++at) {
            for (const Keyword &keyword : m_buckets[bucketOf(text[at])]) {
                if (keyword.text.size() <= text.size() - at
                    && std::equal(keyword.text.begin(), keyword.text.end(), text.begin() + at, std::equal_to<>()))
                    visit(Range{at, at + keyword.text.size()}, keyword.entry);
            }
        }
    }

private:
    struct Keyword {
        QString text;
        qsizetype entry = 0;
    };

    static constexpr size_t bucketCount = 256;

    /// Other scripts stay out of the buckets of ASCII, which most text falls into.
    static size_t bucketOf(QChar c) { return c.unicode() < 128 ? c.unicode() : 128 + c.unicode() % 128; }

    std::array<QList<Keyword>, bucketCount> m_buckets;
};

} // namespace capsule::secrets
