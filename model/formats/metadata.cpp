#include "model/formats/metadata.h"

#include "model/outline/datedblocks.h"
#include "model/outline/fields.h"
#include "model/outline/vocabulary.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

std::optional<Range> findInTable(const Outline &outline, const Item &table, const Format::MetadataField &field)
{
    static const Pattern row(uR"(^\h*+\|([^|\n]++)\|([^|\n]*+))"_s);
    for (const QRegularExpressionMatch &match : row.findAll(outline.textOf(table.range))) {
        if (field.keys.contains(headingKey(match.capturedView(1))))
            return trimmed(outline.text, rangeOf(match, 2).shifted(table.range.start));
    }
    return std::nullopt;
}

} // namespace

std::optional<Range> findMetadata(const Outline &outline, const Format::MetadataField &field)
{
    for (const Section &section : outline.sections) {
        if (section.meaning != Concept::Metadata || section.isSuperseded)
            continue;
        for (const Item &item : section.items) {
            const QStringView content = outline.textOf(item.content);
            const std::optional<LabelledValue> labelled = item.isProse() ? labelledValueOf(content) : std::nullopt;
            if (labelled && field.keys.contains(headingKey(labelled->label.of(content))))
                return labelled->value.shifted(item.content.start);
            if (const auto cell = item.kind == Block::Kind::Table ? findInTable(outline, item, field) : std::nullopt)
                return cell;
        }
    }
    return std::nullopt;
}

bool admitsIgnorance(QStringView value)
{
    static const Pattern unknown(uR"(\A\W*(?:n/a|not (?:verified|run|checked)|unverified)\b)"_s);
    return unknown.isIn(value);
}

bool isWellFormed(const Format::MetadataField &field, QStringView value)
{
    static const Pattern hash(uR"(\A\W*[0-9a-f]{7,64}\b)"_s);
    static const Pattern zonedTime(uR"(\d:\d\d(?::\d\d(?:\.\d+)?)?\h*(?:Z\b|[+-]\d\d|\(?(?-i:[A-Z]{3,5})\b))"_s);
    if (admitsIgnorance(value))
        return true;
    if (isBlank(value) || isPlaceholder(value) || (value.startsWith(u"<!--") && value.endsWith(u"-->")))
        return false;
    switch (field.kind) {
    case Format::MetadataField::Kind::Time:
        return dateIn(value).isValid();
    case Format::MetadataField::Kind::ZonedTime:
        return dateIn(value).isValid() && zonedTime.isIn(value);
    case Format::MetadataField::Kind::Commit:
    case Format::MetadataField::Kind::CommitAndSubject:
        return hash.isIn(value);
    default:
        return true;
    }
}

} // namespace capsule
