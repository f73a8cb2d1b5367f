#pragma once

#include "model/base/range.h"
#include "model/base/result.h"

#include <QList>
#include <QSet>
#include <QString>

namespace capsule {

/// A credential's value in a text. It holds where the value is, never the value.
struct Secret {
    enum class Certainty {
        Certain, ///< It has a vendor's token shape.
        Likely, ///< The words around it say so. The operator may dismiss it.
    };

    Range range; ///< The whole value, without quotes or label.
    QString kind; ///< A translated noun phrase with no article: "GitHub token", "password".
    Certainty certainty = Certainty::Certain;
    QString fingerprint; ///< A hash of the value alone, stable across releases.
};

using Fingerprints = QSet<QString>;

/// The secrets in a text with LF endings, in order and not overlapping, less the likely ones in `dismissed`.
/// An error means that the text could not be scanned, and must be treated as unsafe. Thread-safe, and linear.
Result<QList<Secret>> findSecrets(const QString &text, const Fingerprints &dismissed = {});

} // namespace capsule
