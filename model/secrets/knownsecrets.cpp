#include "model/secrets/knownsecrets.h"

#include <algorithm>

namespace capsule {
namespace {

constexpr qsizetype shortestKnownValue = 4;
/// Anything longer is a key or a token, which its shape gives away anywhere.
constexpr qsizetype longestKnownValue = 200;
/// A shorter value counts only as a whole word: the PIN 4821 is not in 148210.
constexpr qsizetype shortestValueInsideWords = 8;

bool isInsideWord(QStringView text, Range range)
{
    return (range.start > 0 && text[range.start - 1].isLetterOrNumber())
        || (range.end < text.size() && text[range.end].isLetterOrNumber());
}

} // namespace

KnownSecrets::KnownSecrets(Fingerprints dismissed, const QStringList &sources)
    : m_dismissed(std::move(dismissed))
{
    for (const QString &source : sources) {
        if (!source.isEmpty())
            learn(source, findSecrets(source, m_dismissed).value_or(QList<Secret>()));
    }
}

void KnownSecrets::learn(const QString &text, const QList<Secret> &secrets)
{
    for (const Secret &secret : secrets) {
        const QString value = secret.range.of(text).toString();
        if (value.size() < shortestKnownValue || value.size() > longestKnownValue)
            continue;
        m_byValue.insert(value, secret);
        QList<qsizetype> &lengths = m_lengthsByStart[value.first(shortestKnownValue)];
        if (!lengths.contains(value.size()))
            lengths.insert(std::ranges::lower_bound(lengths, value.size(), std::greater()), value.size());
    }
}

std::optional<Secret> KnownSecrets::knownValueAt(QStringView text, qsizetype offset) const
{
    for (const qsizetype length : m_lengthsByStart.value(text.mid(offset, shortestKnownValue))) {
        const auto found = m_byValue.constFind(text.mid(offset, length));
        if (found == m_byValue.cend())
            continue;
        Secret secret = *found;
        secret.range = {offset, offset + found.key().size()};
        if (secret.range.length() >= shortestValueInsideWords || !isInsideWord(text, secret.range))
            return secret;
    }
    return std::nullopt;
}

Result<QList<Secret>> KnownSecrets::findIn(const QString &text) const
{
    Result<QList<Secret>> detected = findSecrets(text, m_dismissed);
    if (!detected || (detected->isEmpty() && m_byValue.isEmpty()))
        return detected;
    KnownSecrets all = *this;
    all.learn(text, *detected);

    QList<Secret> secrets;
    auto next = detected->cbegin();
    for (qsizetype at = 0; at < text.size();) {
        const bool isDetected = next != detected->cend() && next->range.start <= at;
        std::optional<Secret> secret = isDetected ? *next++ : all.knownValueAt(text, at);
        if (secret && secret->range.end > at) {
            secret->range.start = at;
            secrets += *secret;
            at = secret->range.end;
        } else if (!isDetected) {
            ++at;
        }
    }
    return secrets;
}

MaskedText KnownSecrets::mask(const QString &text) const
{
    QString dotted = text;
    for (const Secret &secret : findIn(text).value_or(QList{Secret{{0, text.size()}}})) {
        std::replace_if(
            dotted.begin() + secret.range.start, dotted.begin() + secret.range.end, [](QChar c) { return c != u'\n'; },
            QChar(u'•'));
    }
    return MaskedText(dotted);
}

Masked<TextDiff> KnownSecrets::maskedDiff(const QString &before, const QString &after) const
{
    KnownSecrets both = *this;
    for (const QString &text : {before, after})
        both.learn(text, findSecrets(text, m_dismissed).value_or(QList<Secret>()));
    return Masked<TextDiff>(diffTexts(both.mask(before), both.mask(after)));
}

MaskedText masked(const QString &text, const Fingerprints &dismissed)
{
    return KnownSecrets(dismissed).mask(text);
}

} // namespace capsule
