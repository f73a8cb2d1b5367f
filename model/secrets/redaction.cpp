#include "model/secrets/redaction.h"

#include "model/text/sieve.h"
#include "model/text/tr.h"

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

QString masked(const QString &text, const Fingerprints &dismissed)
{
    const QList<Secret> found = findSecrets(text, dismissed).value_or(QList{Secret{{0, text.size()}}});
    QString result = text;
    for (const Secret &secret : found) {
        std::replace_if(
            result.begin() + secret.range.start, result.begin() + secret.range.end, [](QChar c) { return c != u'\n'; },
            QChar(u'•'));
    }
    return result;
}

} // namespace capsule
