#pragma once

#include "model/text/edit.h"

#include <QJsonValue>

// Edits JSON as text, because QJsonDocument would sort the keys and lay the file out anew.

namespace capsule {

/// Where a value is in a valid JSON text.
struct JsonNode {
    QString key; ///< Empty unless it is a member of an object.
    qsizetype start = 0; ///< Of the key, if it has one.
    Range value;
    QList<JsonNode> children;

    /// The last with that key, as JSON readers take it. Null if there is none.
    const JsonNode *member(QStringView name) const;
    QJsonValue parsed(QStringView text) const;
};

/// `text` must be valid JSON.
JsonNode locateJson(QStringView text);

QString quotedJson(const QString &string);

/// Adds a last child to an object or array, in the text's own layout. `child` is indented with tabs.
Edit appendedChild(QStringView text, const JsonNode &parent, QString child);
/// Sets the member that `keys` lead to, making the objects on the way. An undefined value removes it.
Edits withMember(QStringView text, const QStringList &keys, const QJsonValue &value);
/// Undoes appendedChild() exactly, unless the child is the only one.
Edit withoutChild(const JsonNode &parent, qsizetype index);

} // namespace capsule
