#pragma once

#include "model/secrets/detector.h"
#include "model/secrets/masked.h"
#include "model/text/diff.h"

#include <QHash>

namespace capsule {

/// The secrets of some texts. Many a value shows as a secret only by the words around it; this finds it again where it
/// is moved or quoted without them. A value, which any thread may read.
class KnownSecrets {
public:
    KnownSecrets() = default;
    explicit KnownSecrets(Fingerprints dismissed, const QStringList &sources = {});

    /// What the detector finds in a text, and every other place in it that holds one of those or of the known values.
    Result<QList<Secret>> findIn(const QString &text) const;

    /// If the scan fails, everything is masked.
    MaskedText mask(const QString &text) const;
    /// A secret of either text is masked in both.
    Masked<TextDiff> maskedDiff(const QString &before, const QString &after) const;

private:
    void learn(const QString &text, const QList<Secret> &secrets);
    std::optional<Secret> knownValueAt(QStringView text, qsizetype offset) const;

    Fingerprints m_dismissed;
    QHash<QString, Secret> m_byValue;
    QHash<QString, QList<qsizetype>> m_lengthsByStart; ///< By a value's first characters; the longest comes first.
};

/// For a text that stands alone.
MaskedText masked(const QString &text, const Fingerprints &dismissed = {});

} // namespace capsule
