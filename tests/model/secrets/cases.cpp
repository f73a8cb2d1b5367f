#include "tests/model/secrets/cases.h"

#include "tests/support/tokens.h"

#include <QFile>
#include <QTest>

namespace capsule::test {
namespace {

QString humanPassword(QRandomGenerator &random)
{
    static const QStringList words{"Maple", "otter", "Harbor", "tulip", "Granite", "mango", "Falc0n", "w1nter"};
    static const QStringList forms{"%1{digits:2}",           "%1{digits:4}!",     "%1@{digits:3}",
                                   "%1#{digits:2}{lower:2}", "%1-{digits:2}-Sky", "{alnum:5}7!{alnum:5}q"};
    const QString &word = words[random.bounded(int(words.size()))];
    return QString(forms[random.bounded(int(forms.size()))]).replace("%1", word);
}

SecretCase caseFrom(const QString &source, QRandomGenerator &random)
{
    SecretCase result{source};
    const QString password = humanPassword(random);
    // An empty pair of braces breaks up what other scanners would take for a secret in the file itself.
    const QString marked = filledIn(QString(source).replace("{password}", password).remove("{}"), random);
    for (const QChar c : marked) {
        if (c == u'⟦')
            result.secrets.append({result.text.size(), 0});
        else if (c == u'⟧')
            result.secrets.last().end = result.text.size();
        else
            result.text += c == u'⏎' ? u'\n' : c;
    }
    return result;
}

} // namespace

QList<SecretCase> secretCases(const QString &fileName, quint32 seed)
{
    QFile file(QFINDTESTDATA(fileName));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("Cannot read %s", qPrintable(fileName));
    QRandomGenerator random(seed);
    QList<SecretCase> cases;
    for (const QString &line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith(u"// "))
            cases.append(caseFrom(line, random));
    }
    return cases;
}

} // namespace capsule::test
