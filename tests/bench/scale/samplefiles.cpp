#include "tests/bench/scale/samplefiles.h"

#include <QRandomGenerator>
#include <QStringList>

#include <functional>

using namespace Qt::StringLiterals;

namespace capsule::test {
namespace {

constexpr qsizetype hostileSize = 8'300'000;

class SampleWriter {
public:
    explicit SampleWriter(int version)
        : m_version(version)
    {
    }

    QString word() { return pick(m_nouns); }

    QString clause()
    {
        const QString subject = word() + u' ' + word();
        const QString verb = pick(m_verbs);
        return u"the %1 %2 the %3"_s.arg(subject, verb, word());
    }

    QString item()
    {
        QString text = m_forms.at(m_random.bounded(int(m_forms.size())));
        for (qsizetype at = text.indexOf(u'%'); at >= 0; at = text.indexOf(u'%', at))
            text.replace(at, 2, filling(text[at + 1]));
        if (m_random.bounded(10) == 0)
            text += u" (seen %1 times)"_s.arg(m_version + 2);
        return "- "_L1 + text + u'\n';
    }

    QString block(int number)
    {
        if (number % 5 == 3)
            return u"```sh\nnpm test -- %1\ngit log --oneline -5\n```\n"_s.arg(word());
        if (number % 5 == 4)
            return u"| Part | State |\n|---|---|\n| %1 | done |\n| cache | 3 tests fail |\n"_s.arg(word());
        return u"Since 2026-03-14, %1.\n"_s.arg(clause());
    }

private:
    QString pick(const QStringList &words) { return words.at(m_random.bounded(int(words.size()))); }

    QString filling(QChar kind)
    {
        if (kind == u'n')
            return QString::number(m_random.bounded(10'000));
        return kind == u'c' ? clause() : word();
    }

    int m_version;
    QRandomGenerator m_random{1};
    const QStringList m_nouns =
        u"ledger invoice queue worker cache schema index router session export import report parser client server "
        u"webhook "
        "retry backoff cursor batch tenant account payment refund receipt upload thumbnail search filter locale theme "
        "layout form button dialog migration snapshot replica backup metric alert trace budget quota policy role "
        "invite "
        "profile avatar feed comment draft token key password config build release sandbox fixture mock timer clock"_s
            .split(u' ');
    const QStringList m_verbs =
        u"reads writes skips blocks replaces wraps feeds checks drops retries sorts locks"_s.split(u' ');
    const QStringList m_forms{
        u"In `src/%w/%w%n.ts`, %c — otherwise %c"_s,    u"**%w %w**: %c, because %c"_s,
        u"Run `make test-%w`; %n cases pass, and %c"_s, u"For ticket #%n, %c\n  - Done: %c\n  - Not done: %c"_s,
        u"[ ] Check that %c (see docs/%w.md)"_s,        u"After %n ms %c, and %c. So %c."_s};
};

const QStringList &sampleTitles()
{
    static const QStringList titles{u"Decisions"_s,     u"Open loops"_s,    u"Dead ends"_s, u"Convention deltas"_s,
                                    u"Current state"_s, u"What was done"_s, u"Next steps"_s};
    return titles;
}

QString filledWith(QString text, const std::function<QString(int)> &piece, qsizetype size = hostileSize)
{
    for (int number = 0; text.size() < size; ++number)
        text += piece(number);
    return text;
}

} // namespace

QString sampleHandoff(qsizetype size, int version)
{
    SampleWriter writer(version);
    QString text = u"# Handoff\n\nCurrent as of milestone v1.\n\n## Mission\n\nShip the ledger.\n"_s;
    const auto part = [&](int number) {
        if (number % 8 != 0)
            return writer.item();
        const QString title = writer.word();
        return u"\n### The %1, part %2\n\n"_s.arg(title).arg(number / 8 + 1) + writer.block(number / 8) + u'\n';
    };
    for (qsizetype i = 0; i < sampleTitles().size(); ++i)
        text = filledWith(text + u"\n## %1\n"_s.arg(sampleTitles()[i]), part, size * (i + 1) / sampleTitles().size());
    return text;
}

QString sampleItems(qsizetype count, int version)
{
    SampleWriter writer(version);
    QString text = u"# Handoff\n"_s;
    for (const QString &title : sampleTitles()) {
        text += u"\n## %1\n\n"_s.arg(title);
        for (qsizetype i = 0; i <= count / sampleTitles().size(); ++i)
            text += u"- Case %1: %2%3\n"_s.arg(i).arg(writer.clause(),
                                                      i % 10 == 0 && version > 0 ? u" again"_s : QString());
    }
    return text;
}

QMap<QString, QString> hostileShapes()
{
    SampleWriter writer(0);
    const QString start = u"# Handoff\n\n## Decisions\n\n"_s;
    const auto repeating = [&](const QString &piece, const QString &before = {}) {
        return start + before + piece.repeated(hostileSize / piece.size());
    };
    return {
        {u"one-line"_s, filledWith(start + "- "_L1, [&](int) { return writer.clause() + ", "_L1; })},
        {u"deep-lists"_s, filledWith(start, [](int depth) { return QString(depth * 2, u' ') + "- deeper\n"_L1; })},
        {u"deep-quotes"_s, repeating(u"> "_s) + u'x'},
        {u"many-items"_s, sampleItems(100'000)},
        {u"many-headings"_s,
         filledWith(start, [&](int n) { return u"## The %1 %2\n\nText.\n\n"_s.arg(writer.word()).arg(n); })},
        {u"tiny-items"_s, repeating(u"- a\n"_s)},
        // As many lines as the commands accept, in the two ways that cost the most.
        {u"most-headings"_s,
         filledWith(
             start,
             [&](int n) { return u"## The %1 of part %2, and its notes\n"_s.arg(writer.word()).arg(n + 100'000); })},
        {u"most-items"_s,
         filledWith(
             start,
             [&](int n) { return u"- Use the %1 for case %2, and no other\n"_s.arg(writer.word()).arg(n + 100'000); })},
        {u"blank-lines"_s, repeating(u"\n"_s)},
        {u"huge-table"_s,
         filledWith(start + "| Name | Password | Note |\n|---|---|---|\n"_L1,
                    [&](int n) { return u"| user%1 | see the vault | %2 |\n"_s.arg(n).arg(writer.clause()); })},
        {u"secret-labels"_s, repeating(u"password: token = api key is secret "_s)},
        {u"prose"_s, sampleHandoff(8'100'000)},
    };
}

} // namespace capsule::test
