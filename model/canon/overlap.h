#pragma once

#include "model/canon/canon.h"

namespace capsule {

/// A rule in the canon that says the same as a new one, or nearly, or the opposite.
struct Overlap {
    enum class Kind { Duplicate, Close, Contradiction };

    Kind kind = Kind::Close;
    QString path;
    ItemRef item;
    qsizetype line = 0;
    QString text;
    bool isReplaceable = false; ///< Not if another tool manages it, or it is only part of an item.
    Range range; ///< Of the text in its file.
    bool isBan = false; ///< By its own words, or by the heading or lead-in above it.
};

/// The rules of some canon files, ready to be compared with many new ones.
class CanonRules {
public:
    explicit CanonRules(const QList<CanonFile> &files);
    CanonRules() = default;

    std::optional<Overlap> duplicateOf(const QString &rule) const;
    /// The duplicate, or else the nearest rule if it is near enough.
    std::optional<Overlap> overlapOf(const QString &rule) const;

private:
    void addFile(const CanonFile &file);

    QList<Overlap> m_rules;
    QHash<QString, qsizetype> m_byKey;
};

} // namespace capsule
