#pragma once

#include <QString>

#include <expected>

namespace capsule {

/// Why something could not be done, as a translated sentence that names the cause.
struct Error {
    QString message;
};

template <typename T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> failure(QString message)
{
    return std::unexpected(Error{std::move(message)});
}

} // namespace capsule
