#pragma once

#include <QString>

#include <type_traits>

namespace capsule {

/// Something that is safe to show: each character of each secret in it is a dot, so offsets and lines stay valid.
/// Only KnownSecrets makes one. A view that asks for this type therefore cannot be handed a text that nobody masked.
template <typename T>
class Masked {
public:
    Masked() = default;

    const T &operator*() const { return m_value; }
    const T *operator->() const { return &m_value; }
    operator const T &() const { return m_value; }

    /// A part of it, or something else that `derive` makes from it alone.
    template <typename Derive>
    auto map(Derive derive) const
    {
        return Masked<std::decay_t<std::invoke_result_t<Derive, const T &>>>(derive(m_value));
    }

private:
    template <typename>
    friend class Masked;
    friend class KnownSecrets;

    explicit Masked(T value)
        : m_value(std::move(value))
    {
    }

    T m_value;
};

using MaskedText = Masked<QString>;

} // namespace capsule
