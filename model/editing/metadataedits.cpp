#include "model/editing/metadataedits.h"

#include "model/editing/itemedits.h"
#include "model/outline/fields.h"

using namespace Qt::StringLiterals;

namespace capsule {

Edit setMetadata(const Outline &outline, const Format::MetadataField &field, const QString &value)
{
    if (const std::optional<Range> range = findMetadata(outline, field))
        return {*range, outline.text[range->start - 1].isSpace() ? value : u' ' + value};

    QString line = field.label + ": "_L1 + value;
    for (const ItemRef ref : outline.entries(Concept::Metadata).mid(0, 1)) {
        const QStringView content = outline.contentOf(ref);
        if (const std::optional<LabelledValue> like = labelledValueOf(content)) {
            line = content.first(like->label.start).toString() + field.label
                + Range{like->label.end, like->value.start}.of(content).trimmed().toString() + u' ' + value;
        }
    }
    return appendItem(outline, Concept::Metadata, {line});
}

} // namespace capsule
