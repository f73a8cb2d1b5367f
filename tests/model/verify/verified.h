#pragma once

#include "model/verify/verification.h"
#include "tests/support/scratchproject.h"

namespace capsule::test {

/// The verification of a file as it is on disk, or of a text that stands in for it.
struct Verified {
    explicit Verified(const QString &path, const StillTrue &stillTrue = {}, const Verification &previous = {});
    Verified(const QString &path, const QString &text, const Verification &previous = {});

    /// "3 name-gone, 5 probably-done?": each doubt's line and rule, with a question mark for a hint.
    QString doubts() const;
    /// One letter for each statement: Out of date, Touched, Same, unKnown, or "-" for nothing to check.
    QString states() const;
    Judgement judgement(qsizetype statement = 0) const;
    Doubt doubt(qsizetype statement = 0) const { return judgement(statement).doubts.value(0); }
    /// The text with every replacement made.
    QString fixed() const;

    Outline outline;
    QList<Statement> statements;
    Verification result;
};

/// A repository with some code, and then a committed HANDOFF.md.
class HandedOver : public ScratchProject {
public:
    HandedOver(const QMap<QString, QByteArray> &files, const QByteArray &handoff, const QString &name = "HANDOFF.md");

    Verified verified() const { return Verified(file); }
    QString doubts() const { return verified().doubts(); }

    QString file;
    QString written;
};

} // namespace capsule::test
