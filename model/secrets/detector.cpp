#include "model/secrets/detector.h"

#include "model/base/tr.h"
#include "model/secrets/contexts.h"
#include "model/secrets/escapes.h"
#include "model/secrets/harmless.h"
#include "model/secrets/lists.h"
#include "model/secrets/privatekeys.h"
#include "model/secrets/sentences.h"
#include "model/secrets/tables.h"
#include "model/secrets/tokenshapes.h"

#include <QCryptographicHash>

namespace capsule {
namespace {

QString fingerprintOf(QStringView value)
{
    // Projects store these, so neither the prefix nor the length may ever change.
    const QByteArray hash = QCryptographicHash::hash("capsule-secret:" + value.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(16).toHex());
}

/// Joins overlapping findings, so that no part of either is left out. A certain one names the whole.
QList<Secret> withoutOverlaps(QList<Secret> found)
{
    std::ranges::stable_sort(found, {}, [](const Secret &secret) { return secret.range.start; });
    QList<Secret> joined;
    for (const Secret &secret : std::as_const(found)) {
        if (joined.isEmpty() || !joined.last().range.overlaps(secret.range)) {
            joined.append(secret);
            continue;
        }
        Secret &last = joined.last();
        // A token may hold a label, such as the "key" in its prefix. Its shape knows better where it ends.
        if (last.certainty == Secret::Certainty::Certain && secret.certainty == Secret::Certainty::Likely
            && secret.range.start > last.range.start)
            continue;
        last.range.end = std::max(last.range.end, secret.range.end);
        if (last.certainty == Secret::Certainty::Likely && secret.certainty == Secret::Certainty::Certain) {
            last.kind = secret.kind;
            last.certainty = secret.certainty;
        }
    }
    return joined;
}

Result<QList<Secret>> secretsAsWritten(const QString &text)
{
    secrets::Scan scan(text);
    secrets::findPrivateKeys(scan);
    secrets::findTokenShapes(scan);
    const QList<secrets::Label> labels = secrets::findLabels(scan);
    secrets::findLabelledValues(scan, labels);
    secrets::findLabelledColumns(scan, labels);
    secrets::findLabelledLists(scan, labels);
    secrets::findValuesInContexts(scan);
    QList<Secret> found = withoutOverlaps(scan.reported());
    found.removeIf([&](const Secret &secret) {
        return secret.certainty == Secret::Certainty::Likely && secrets::isInHarmlessPlace(scan, secret.range);
    });
    if (scan.hasFailed())
        return failure(Tr::tr("The text could not be checked for secrets: a pattern gave up on it."));
    return found;
}

/// A backslash may be a Markdown escape or part of a value, so a text that has any is read both ways.
Result<QList<Secret>> secretsInBothReadings(const QString &text)
{
    const secrets::UnescapedText unescaped(text);
    Result<QList<Secret>> written = secretsAsWritten(text);
    if (!written || !unescaped.differs())
        return written;
    Result<QList<Secret>> shown = secretsAsWritten(unescaped.text());
    if (!shown)
        return shown;

    QList<Secret> all = *written;
    for (Secret &secret : *shown) {
        secret.range = unescaped.originalOf(secret.range);
        // A likely value keeps the range that it has as written, because its dismissal is stored by that range's text.
        const auto next = std::ranges::upper_bound(*written, secret.range.start, {},
                                                   [](const Secret &other) { return other.range.end; });
        if (secret.certainty == Secret::Certainty::Certain || next == written->end()
            || !next->range.overlaps(secret.range))
            all.append(secret);
    }
    return withoutOverlaps(all);
}

} // namespace

Result<QList<Secret>> findSecrets(const QString &text, const Fingerprints &dismissed)
{
    Result<QList<Secret>> found = secretsInBothReadings(text);
    if (!found)
        return found;
    for (Secret &secret : *found)
        secret.fingerprint = fingerprintOf(secret.range.of(text));
    found->removeIf([&](const Secret &secret) {
        return secret.certainty == Secret::Certainty::Likely && dismissed.contains(secret.fingerprint);
    });
    return found;
}

} // namespace capsule
