#pragma once

#include "model/text/words.h"

#include <QStringView>

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

// Quick tests on a text. Before a pattern that cannot match, they spare it being compiled and run.

namespace capsule {

/// Whether a character is in a literal. Unlike QStringView::contains(), this compiles to a few comparisons.
template <size_t Size>
constexpr bool isOneOf(QChar character, const char16_t (&literal)[Size]) // NOLINT(modernize-avoid-c-arrays)
{
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
        return ((character.unicode() == literal[Index]) || ...); // NOLINT(modernize-avoid-c-arrays)
    }(std::make_index_sequence<Size - 1>());
}

/// Like QStringView::contains(), and many times faster where the first character is rare.
inline bool holdsRare(QStringView text, std::u16string_view piece)
{
    const std::u16string_view all(text.utf16(), text.size());
    for (qsizetype at = text.indexOf(piece.front()); at >= 0; at = text.indexOf(piece.front(), at + 1)) {
        if (all.substr(at).starts_with(piece))
            return true;
    }
    return false;
}

/// Also inside a longer word. `words` are in lower case and at least two long, and match ASCII capitals too.
bool holdsAnyWord(QStringView text, std::initializer_list<std::u16string_view> words);

} // namespace capsule
