#include "tests/support/tokens.h"

#include "model/secrets/datafiles.h"

#include <QHash>
#include <QJsonArray>
#include <QRegularExpression>

namespace capsule::test {

QString githubToken()
{
    return filledIn("ghp_{alnum:36}");
}

QString filledIn(const QString &sample, QRandomGenerator &random)
{
    static const QString digits = "0123456789";
    static const QString letters = "abcdefghijklmnopqrstuvwxyz";
    static const QString alnum = letters + letters.toUpper() + digits;
    static const QHash<QString, QString> alphabets{
        {"alnum", alnum},           {"urlsafe", alnum + "-_"},   {"base64", alnum + "+/"},
        {"hex", digits + "abcdef"}, {"lower", letters + digits}, {"upper", letters.toUpper() + digits},
        {"digits", digits},
    };
    static const QRegularExpression blank(R"(\{(alnum|urlsafe|base64|hex|lower|upper|digits):(\d+)\})");

    QString text = QString(sample).replace("{uuid}", "{hex:8}-{hex:4}-4{hex:3}-a{hex:3}-{hex:12}");
    for (auto match = blank.match(text); match.hasMatch(); match = blank.match(text)) {
        const QString alphabet = alphabets[match.captured(1)];
        QString value(match.captured(2).toInt(), u' ');
        for (QChar &c : value)
            c = alphabet[random.bounded(int(alphabet.size()))];
        text.replace(match.capturedStart(), match.capturedLength(), value);
    }
    return text;
}

QString filledIn(const QString &sample, quint32 seed)
{
    QRandomGenerator random(seed);
    return filledIn(sample, random);
}

QList<TokenSample> tokenSamples()
{
    QList<TokenSample> samples;
    const QJsonArray entries = secrets::dataFile("tokens.json").array();
    for (const QJsonValue entry : entries)
        samples.append({entry[u"vendor"].toString(), entry[u"noun"].toString(), entry[u"sample"].toString()});
    return samples;
}

} // namespace capsule::test
