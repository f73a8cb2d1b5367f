#pragma once

#include "model/base/range.h"
#include "model/outline/concept.h"

namespace capsule {

enum class FieldRole { Lead, Reason, Alternatives, Done, NotDone, Seam, Evidence, Blocker };

/// The fields that an item of a concept has, in the order of the form. Lead is always the first.
QList<FieldRole> rolesOf(Concept meaning);
/// An optional field shows only when it is filled or its item has the focus.
bool isOptional(FieldRole role);
/// The translated name of a field, and the question that an empty one asks.
QString fieldName(Concept meaning, FieldRole role);
QString fieldHint(Concept meaning, FieldRole role);
/// The label with which a field is written into a file: "Not done".
QString writtenLabel(Concept meaning, FieldRole role);

/// Where one field lies in an item's content.
struct Field {
    FieldRole role = FieldRole::Lead;
    Range value;
    Range whole; ///< With its separator, label and brackets. The fields' wholes cover the content.
};

/// Splits an item's content. Text that does not split is one Lead field.
QList<Field> splitFields(QStringView content, Concept meaning);
/// The text of one field, or nothing.
QStringView fieldValue(QStringView content, Concept meaning, FieldRole role);

/// Whether the content opens with the label of a field other than the lead.
bool startsWithFieldLabel(QStringView content, Concept meaning);

/// "**Branch:** main"
struct LabelledValue {
    Range label;
    Range value;
};

std::optional<LabelledValue> labelledValueOf(QStringView content);

} // namespace capsule
