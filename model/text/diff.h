#pragma once

#include "model/text/edit.h"

namespace capsule {

/// A run that differs between two texts. Either side may be empty.
struct Hunk {
    Range before;
    Range after;

    friend bool operator==(const Hunk &, const Hunk &) = default;
};

/// The runs of lines that differ, as ranges of line numbers from 0. A final newline makes no difference.
QList<Hunk> diffLines(QStringView before, QStringView after);

/// The runs of words that differ, as offsets. White space makes no difference.
QList<Hunk> diffWords(QStringView before, QStringView after);

/// Edits that turn one text into the other and touch only the lines that differ.
Edits editsBetween(QStringView before, QStringView after);

/// Two texts with their differences, ready to be shown.
struct TextDiff {
    QString before;
    QString after;
    QList<Hunk> lines;
    QList<Hunk> words; ///< Within the runs of lines that have text on both sides.
};

TextDiff diffTexts(const QString &before, const QString &after);

/// One line of a unified diff.
struct DiffLine {
    enum class Kind { Context, Removed, Added, Gap };

    Kind kind = Kind::Context;
    QString text;
};

QList<DiffLine> unifiedDiff(QStringView before, QStringView after, qsizetype context = 2);

} // namespace capsule
