#include "model/secrets/redaction.h"

#include "model/base/tr.h"
#include "model/secrets/sieve.h"

namespace capsule {
namespace {

/// The holder's name without what would end the reference, or the string or table cell around it.
QString plainHolder(QString holder)
{
    holder.removeIf([](QChar c) { return isOneOf(c, u"[]\"`|\\"); });
    return holder.simplified();
}

bool scansClean(const QString &text)
{
    const auto found = findSecrets(text);
    return found && found->isEmpty();
}

} // namespace

Edit redaction(const Secret &secret, const QString &holder)
{
    // The detector knows a reference by its first word, in every language.
    const QString reference = "[redacted %1]";
    if (const QString name = plainHolder(holder); !name.isEmpty()) {
        const QString named = reference.arg(Tr::tr("%1, held by %2").arg(secret.kind, name));
        if (scansClean(named))
            return {secret.range, named};
    }
    return {secret.range, reference.arg(secret.kind)};
}

Edits redactions(const QList<Secret> &secrets, const QString &holder)
{
    Edits edits;
    for (const Secret &secret : secrets)
        edits += redaction(secret, holder);
    return edits;
}

Edits redactionsOf(const Secret &secret, const QString &text, const QString &holder)
{
    QList<Secret> places = KnownSecrets().findIn(text).value_or(QList{secret});
    places.removeIf([&](const Secret &place) { return place.fingerprint != secret.fingerprint; });
    return redactions(places, holder);
}

Result<QString> redacted(const QString &text, const KnownSecrets &known)
{
    return known.findIn(text).transform(
        [&](const QList<Secret> &secrets) { return applied(text, redactions(secrets)); });
}

Edits redacted(Edits edits, const KnownSecrets &known)
{
    for (Edit &edit : edits)
        edit.replacement = redacted(edit.replacement, known).value_or(edit.replacement);
    return edits;
}

} // namespace capsule
