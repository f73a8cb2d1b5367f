#pragma once

#include "model/secrets/detector.h"
#include "model/text/edit.h"

#include <QMultiHash>

namespace capsule {

/// Replaces a secret's whole value with a reference that names its kind and, if given, who holds it.
/// The reference is never itself taken for a secret.
Edit redaction(const Secret &secret, const QString &holder = {});

/// The text with a dot for every character of every secret, so that offsets and lines stay valid.
/// If the scan fails, everything is masked.
QString masked(const QString &text, const Fingerprints &dismissed = {});

/// A value may show as a secret only by the words around it, and then turn up elsewhere without them.
class KnownValues {
public:
    /// Keeps the first hundred different values.
    void add(QStringView value);
    /// The text with a dot for every character of every known value.
    QString maskedIn(const QString &text) const;

private:
    QMultiHash<quint64, QString> m_byStart;
};

/// The values of the secrets in a text.
KnownValues valuesIn(const QString &text, const Fingerprints &dismissed);

} // namespace capsule
