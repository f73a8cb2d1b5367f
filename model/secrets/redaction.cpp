#include "model/secrets/redaction.h"

#include "model/text/sieve.h"
#include "model/text/tr.h"

#include <QtEndian>

#include <algorithm>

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

constexpr qsizetype shortestKnownValue = 4;

quint64 startOf(QStringView text)
{
    return qFromUnaligned<quint64>(text.utf16());
}

void dotOut(QString &text, Range range)
{
    std::replace_if(
        text.begin() + range.start, text.begin() + range.end, [](QChar c) { return c != u'\n'; }, QChar(u'•'));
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
    for (const Secret &secret : found)
        dotOut(result, secret.range);
    return result;
}

void KnownValues::add(QStringView value)
{
    if (value.size() >= shortestKnownValue && m_byStart.size() < 100
        && !m_byStart.contains(startOf(value), value.toString()))
        m_byStart.insert(startOf(value), value.toString());
}

QString KnownValues::maskedIn(const QString &text) const
{
    QString result = text;
    for (qsizetype at = 0; at + shortestKnownValue <= text.size() && !m_byStart.isEmpty(); ++at) {
        const QStringView rest = QStringView(text).sliced(at);
        for (auto [value, end] = m_byStart.equal_range(startOf(rest)); value != end; ++value) {
            if (rest.startsWith(*value))
                dotOut(result, {at, at + value->size()});
        }
    }
    return result;
}

KnownValues valuesIn(const QString &text, const Fingerprints &dismissed)
{
    KnownValues values;
    for (const Secret &secret : findSecrets(text, dismissed).value_or(QList<Secret>()))
        values.add(secret.range.of(text));
    return values;
}

} // namespace capsule
