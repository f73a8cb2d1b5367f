#include "model/text/words.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

bool isUnspacedScript(QChar character)
{
    if (character.unicode() < 0x2E80)
        return false;
    const QChar::Script script = character.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana;
}

bool holdsAnyOf(QStringView text, QStringView characters)
{
    return std::ranges::any_of(characters, [&](QChar character) { return text.contains(character); });
}

QList<Range> tokenize(QStringView text)
{
    const auto joins = [](QChar c) {
        return c.unicode() < 0x80 ? c.isLetterOrNumber() : (c.isLetterOrNumber() || c.isMark()) && !isUnspacedScript(c);
    };
    QList<Range> tokens;
    tokens.reserve(text.size() / 4);
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = start + 1;
        if (joins(text[start])) {
            while (end < text.size() && joins(text[end]))
                ++end;
        } else if (text[start].isHighSurrogate() && end < text.size()) {
            ++end;
        }
        if (!text[start].isSpace())
            tokens.append({start, end});
        start = end;
    }
    return tokens;
}

QStringList wordsOf(QStringView text)
{
    const QList<Range> tokens = tokenize(text);
    QStringList words;
    words.reserve(tokens.size());
    for (const Range token : tokens) {
        if (!text[token.start].isLetterOrNumber())
            continue;
        const QStringView word = token.of(text);
        const bool isFolded = std::ranges::all_of(word, [](QChar c) { return c >= u'a' && c <= u'z'; });
        words += isFolded ? word.toString() : word.toString().toCaseFolded();
    }
    return words;
}

bool isForeign(QStringView text)
{
    const auto setOf = [](const QString &words) {
        const QStringList list = words.split(u' ');
        return QSet<QString>(list.begin(), list.end());
    };
    static const QSet<QString> english = setOf(u"the and of to is in for with that not it on this are be from"_s);
    static const QSet<QString> others = setOf(u"de la el los las que para con por una del y en se da dos das em não um "
                                              "uma ao na foi le les des du et est pour avec dans une sur pas der die "
                                              "und ist nicht mit für auf den von zu ein eine im wird il di che"_s);
    qsizetype balance = 0;
    qsizetype beyondAscii = 0;
    const QStringList words = wordsOf(text);
    for (const QString &word : words) {
        balance += (others.contains(word) ? 1 : 0) - (english.contains(word) ? 1 : 0);
        beyondAscii += std::ranges::any_of(word, [](QChar c) { return c.unicode() > 0x7F && c.isLetter(); }) ? 1 : 0;
    }
    return balance > 0 || beyondAscii * 6 > words.size();
}

QString excerpt(QStringView text, qsizetype length)
{
    QString line = text.left(length * 4).toString().simplified();
    if (line.size() <= length)
        return line;
    line.truncate(line[length - 2].isHighSurrogate() ? length - 2 : length - 1);
    return line.trimmed() + u'…';
}

} // namespace capsule
