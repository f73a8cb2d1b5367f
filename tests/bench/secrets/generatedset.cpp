#include "tests/bench/secrets/generatedset.h"

#include "tests/support/tokens.h"

#include <QMap>

namespace capsule::bench {

QList<Sample> generatedSet()
{
    // Not the seed of the tests, so that the values differ from those that the detector is held to.
    constexpr quint32 seed = 2;
    QList<Sample> samples;
    const auto add = [&](const QString &group, const test::SecretCase &content) {
        samples.append({group, QString("case-%1.md").arg(samples.size()), content});
    };

    QRandomGenerator random(seed);
    const QString lead = "- Staging runs with ";
    for (const test::TokenSample &shape : test::tokenSamples()) {
        const QString token = test::filledIn(shape.sample, random);
        add("token shapes", {shape.sample, lead + token + " for now.", {Range{0, token.size()}.shifted(lead.size())}});
    }
    for (const QString file : {"secrets.txt", "harmless.txt", "heldout.txt"}) {
        const QString set = file == u"heldout.txt" ? "held-out " : "tuning ";
        for (const test::SecretCase &content : test::secretCases(file, seed))
            add(set + (content.secrets.isEmpty() ? "harmless" : "secrets"), content);
    }
    return samples;
}

void printScore(QTextStream &out, const QString &scanner, const std::function<bool(const Sample &)> &isFlagged)
{
    QMap<QString, int> total;
    QMap<QString, int> flagged;
    for (const Sample &sample : generatedSet()) {
        ++total[sample.group];
        flagged[sample.group] += isFlagged(sample) ? 1 : 0;
    }
    out << scanner << '\n';
    for (const QString &group : total.keys())
        out << QString("  %1 %2 of %3 flagged\n").arg(group, -20).arg(flagged[group], 4).arg(total[group]);
}

} // namespace capsule::bench
