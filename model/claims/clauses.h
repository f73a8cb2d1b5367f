#pragma once

#include "model/claims/statement.h"

namespace capsule::verify {

/// A statement's words with its names blanked out, for asking what is said about each of them.
/// Ranges count from the start of the text that it was given.
class Clauses {
public:
    /// Stands for each character of a name. It is of the private use area, so it is no letter.
    static constexpr QChar blank{0xE000};

    /// In `text`, code is blanked out already.
    Clauses(QString text, const QList<Claim> &names);

    const QString &text() const { return m_text; }
    /// The words of the clause before and after a range.
    QStringView before(Range range) const;
    QStringView after(Range range) const;

    Claim::Stance stanceOn(Range name, bool isOpenWork) const;
    bool isExample(Range range) const;

private:
    Range widened(Range range) const;
    bool isSaidToBeAbsent(Range name) const;

    QString m_text;
    QList<Range> m_breaks;
};

} // namespace capsule::verify
