#pragma once

#include "tests/model/secrets/cases.h"

#include <QTextStream>

#include <functional>

namespace capsule::bench {

struct Sample {
    QString group;
    QString fileName;
    test::SecretCase content;
};

/// Every token shape in a sentence, and every case of the case files. It is the same on every run.
QList<Sample> generatedSet();

/// Prints how many samples of each group a scanner flags.
void printScore(QTextStream &out, const QString &scanner, const std::function<bool(const Sample &)> &isFlagged);

} // namespace capsule::bench
