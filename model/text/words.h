#pragma once

#include "model/base/range.h"

#include <QList>
#include <QString>

namespace capsule {

/// Whether a character is of a script that puts no spaces between words: Chinese and Japanese.
bool isUnspacedScript(QChar character);

bool holdsAnyOf(QStringView text, QStringView characters);

/// Cuts a text into words and single marks, leaving out white space. Each ideograph or kana is a word.
QList<Range> tokenize(QStringView text);

/// The words alone, in lower case.
QStringList wordsOf(QStringView text);

/// Whether a text has more than a trace of letters outside ASCII, or the short words of another Latin language.
bool isForeign(QStringView text);

/// One line of at most `length` characters, with an ellipsis if cut.
QString excerpt(QStringView text, qsizetype length);

} // namespace capsule
