#include "model/secrets/sieve.h"

#include <array>

namespace capsule {

bool holdsAnyWord(QStringView text, std::initializer_list<std::u16string_view> words)
{
    // One bit for each pair of letters that starts a word rules out nearly every position.
    std::array<quint32, 32> starts{};
    for (const std::u16string_view word : words)
        starts[word[0] % 32] |= 1U << (word[1] % 32);
    const std::u16string_view all(text.utf16(), text.size());
    const auto lower = [](char16_t c) { return c >= u'A' && c <= u'Z' ? char16_t(c - u'A' + u'a') : c; };
    for (size_t at = 0; at + 1 < all.size(); ++at) {
        const auto isHere = [&](std::u16string_view word) {
            return std::ranges::equal(all.substr(at, word.size()), word, {}, lower);
        };
        if ((starts[all[at] % 32] >> (all[at + 1] % 32) & 1U) && std::ranges::any_of(words, isHere))
            return true;
    }
    return false;
}

} // namespace capsule
