#pragma once

#include <QList>
#include <QRandomGenerator>
#include <QString>

// Credential-shaped values are assembled at run time, so that no scanner rejects this repository.
namespace capsule::test {

/// A GitHub token that looks valid, and is the same on every call.
QString githubToken();

/// Fills in each {ALPHABET:LENGTH} and {uuid}. The alphabets are alnum, urlsafe, base64, hex, lower, upper and digits.
QString filledIn(const QString &sample, QRandomGenerator &random);
QString filledIn(const QString &sample, quint32 seed = 1);

/// The entries of resources/secrets/tokens.json.
struct TokenSample {
    QString vendor;
    QString noun;
    QString sample;
};
QList<TokenSample> tokenSamples();

} // namespace capsule::test
