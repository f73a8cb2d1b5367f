#include "model/outline/format.h"

#include <algorithm>

namespace capsule {

const Format::Slot *Format::slotFor(const QString &key) const
{
    const auto found = std::ranges::find_if(sections, [&](const Slot &slot) { return slot.keys.contains(key); });
    return found == sections.end() ? nullptr : &*found;
}

const Format::Slot *Format::slotFor(Concept meaning) const
{
    const auto found = std::ranges::find(sections, meaning, &Slot::meaning);
    return found == sections.end() ? nullptr : &*found;
}

const Format &blankFormat()
{
    static const Format blank;
    return blank;
}

} // namespace capsule
