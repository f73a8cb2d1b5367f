#pragma once

#include "model/base/range.h"

#include <QList>
#include <QString>

namespace capsule {

/// Something private that is no credential: it is reported, and does not block a save.
struct PersonalDetail {
    Range range;
    QString kind; ///< A translated noun phrase with no article: "phone number".
    QString replacement; ///< What Redact writes instead: "~" for a home folder.
};

/// Personal e-mail addresses, phone and card numbers, and home folders that name their user, in order.
QList<PersonalDetail> findPersonalDetails(const QString &text);

} // namespace capsule
