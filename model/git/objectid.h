#pragma once

#include <QString>

#include <git2/oid.h>

#include <cstring>
#include <optional>

namespace capsule::git {

/// A git_oid as a value. The default one is null, and names nothing.
struct ObjectId {
    git_oid raw{};

    /// Takes only a full hash.
    static std::optional<ObjectId> parse(const QString &hash)
    {
        ObjectId id;
        if (hash.size() != GIT_OID_SHA1_HEXSIZE || git_oid_fromstr(&id.raw, hash.toLatin1().constData()) != 0)
            return std::nullopt;
        return id;
    }

    bool isNull() const { return *this == ObjectId(); }
    /// Empty when null.
    QString toString() const { return isNull() ? QString() : QString::fromLatin1(git_oid_tostr_s(&raw)); }
    bool operator==(const ObjectId &other) const { return std::memcmp(raw.id, other.raw.id, sizeof raw.id) == 0; }
};

/// An id is a hash already, so its first bytes will do.
struct ObjectIdHash {
    size_t operator()(const ObjectId &id) const noexcept
    {
        size_t hash = 0;
        std::memcpy(&hash, id.raw.id, sizeof hash);
        return hash;
    }
};

} // namespace capsule::git
