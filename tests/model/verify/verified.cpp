#include "tests/model/verify/verified.h"

#include "model/formats/formats.h"

namespace capsule::test {

Verified::Verified(const QString &path, const StillTrue &stillTrue, const Verification &previous)
    : outline(parseOutline(QString::fromUtf8(readBytes(path)), projectOf(path).readingOf(path)))
    , statements(statementsOf(outline))
    , result(verifyStatements(projectOf(path), outline, stillTrue, previous))
{
}

Verified::Verified(const QString &path, const QString &text, const Verification &previous)
    : outline(parseOutline(text, projectOf(path).readingOf(path)))
    , statements(statementsOf(outline))
    , result(verifyStatements(projectOf(path), outline, {}, previous))
{
}

Judgement Verified::judgement(qsizetype statement) const
{
    return result.judgements.value(statements.value(statement).fingerprint);
}

QString Verified::doubts() const
{
    const QStringList rules{"probably-done", "path-missing",  "name-gone",    "command-missing",
                            "line-moved",    "version-stale", "status-stale", "path-unknown"};
    QStringList found;
    for (qsizetype i = 0; i < statements.size(); ++i) {
        for (const Doubt &each : judgement(i).doubts) {
            found += QString("%1 %2%3")
                         .arg(outline.lines.numberAt(each.rangeIn(statements[i]).start))
                         .arg(rules[int(each.kind())], each.isHint ? "?" : "");
        }
    }
    return found.join(", ");
}

QString Verified::states() const
{
    QString letters;
    for (qsizetype i = 0; i < statements.size(); ++i)
        letters += QStringView(u"-STKO")[int(judgement(i).state)];
    return letters;
}

QString Verified::fixed() const
{
    QMap<Range, QString> replacements;
    for (qsizetype i = 0; i < statements.size(); ++i) {
        for (const Doubt &each : judgement(i).doubts) {
            if (!each.replacement.isEmpty())
                replacements.insert(each.rangeIn(statements[i]), each.replacement);
        }
    }
    QString text = outline.text;
    while (!replacements.isEmpty()) {
        const Range last = replacements.lastKey();
        text.replace(last.start, last.length(), replacements.take(last));
    }
    return text;
}

HandedOver::HandedOver(const QMap<QString, QByteArray> &files, const QByteArray &handoff, const QString &name)
    : file(path(name))
{
    for (const auto &[each, bytes] : files.asKeyValueRange())
        write(each, bytes);
    commitFile("README.md", "A shop.\n", "Start");
    written = commitFile(name, handoff, "Hand over");
}

} // namespace capsule::test
