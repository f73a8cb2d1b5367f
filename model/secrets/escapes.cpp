#include "model/secrets/escapes.h"

#include "model/secrets/sieve.h"

namespace capsule::secrets {

UnescapedText::UnescapedText(const QString &original)
{
    const QStringView source = original;
    qsizetype copied = 0;
    for (qsizetype at = source.indexOf(u'\\'); at >= 0 && at + 1 < source.size(); at = source.indexOf(u'\\', at + 2)) {
        // An escaped quote, bracket or bar would end a value or a table's cell, so those keep their backslash.
        if (!isOneOf(source[at + 1], u"_*-+.!#$%&=@^~/:"))
            continue;
        m_text += source.sliced(copied, at - copied);
        m_escaped.append(m_text.size());
        copied = at + 1;
    }
    m_text += source.sliced(copied);
}

Range UnescapedText::originalOf(Range range) const
{
    const auto inOriginal = [&](qsizetype offset) {
        return offset + (std::ranges::lower_bound(m_escaped, offset) - m_escaped.begin());
    };
    return {inOriginal(range.start), inOriginal(range.end)};
}

} // namespace capsule::secrets
