#include "model/outline/markup.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmark-gfm.h>

using namespace capsule;

namespace {

/// Each character that shows, followed by a digit for its styles.
QString styled(QChar character, const QSet<Span::Kind> &kinds)
{
    int styles = 0;
    for (const Span::Kind kind : kinds)
        styles |= kind == Span::Kind::Escape ? 0 : 1 << int(kind);
    return character.isSpace() ? QString() : QString(character) + QString::number(styles) + ' ';
}

QString asCmarkReads(cmark_node *node, QSet<Span::Kind> kinds)
{
    static const QHash<int, Span::Kind> kindOf{{CMARK_NODE_STRONG, Span::Kind::Strong},
                                               {CMARK_NODE_EMPH, Span::Kind::Emphasis},
                                               {CMARK_NODE_CODE, Span::Kind::Code},
                                               {CMARK_NODE_LINK, Span::Kind::Link},
                                               {CMARK_NODE_IMAGE, Span::Kind::Link}};
    kinds += kindOf.value(cmark_node_get_type(node), Span::Kind::Escape);
    QString text;
    for (const QChar character : QString::fromUtf8(cmark_node_get_literal(node)))
        text += styled(character, kinds);
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        text += asCmarkReads(child, kinds);
    return text;
}

QString asWeRead(const QString &paragraph)
{
    const QList<Span> spans = spansOf(paragraph);
    QString text;
    for (qsizetype i = 0; i < paragraph.size(); ++i) {
        QSet<Span::Kind> kinds;
        bool isMarker = false;
        for (const Span &span : spans) {
            isMarker = isMarker || (span.range.contains(i) && !span.content.contains(i));
            kinds += span.content.contains(i) ? span.kind : Span::Kind::Escape;
        }
        text += isMarker ? QString() : styled(paragraph[i], kinds);
    }
    return text;
}

QString linksIn(const QString &text)
{
    QStringList links;
    for (const Link &link : markupOf(text).links)
        links +=
            QString("APC")[int(link.kind)] + (' ' + link.target) + (link.line ? " @" + QString::number(link.line) : "");
    return links.join(", ");
}

} // namespace

class tst_Markup : public QObject {
    Q_OBJECT

private slots:
    void generatedTextIsStyledAsCmarkReadsIt()
    {
        const QStringList scraps{"*",
                                 "**",
                                 "***",
                                 "_",
                                 "__",
                                 "`",
                                 "``",
                                 " ",
                                 " ",
                                 " ",
                                 "word",
                                 "é",
                                 "語",
                                 "😀",
                                 "—",
                                 ".",
                                 "\\",
                                 "\\*",
                                 "[",
                                 "]",
                                 "](a.md)",
                                 "](<b c> \"t\")",
                                 "![",
                                 "(",
                                 ")",
                                 "<b>",
                                 "<https://a.test/x_y>",
                                 "\nline",
                                 "src/**/*.ts",
                                 "a_b_c"};
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            QString text = "a ";
            for (int count = random.bounded(14); count >= 0; --count)
                text += scraps[random.bounded(scraps.size())];
            // To cmark a backslash before a line's end is a break, which the form shows as it is written.
            text = text.replace("\\\n", "\\ \n") + " z";
            const QByteArray bytes = text.toUtf8();
            cmark_node *root = cmark_parse_document(bytes.constData(), bytes.size(), CMARK_OPT_DEFAULT);
            const QString expected = asCmarkReads(root, {});
            cmark_node_free(root);
            QVERIFY2(asWeRead(text) == expected, qPrintable(text + '\n' + asWeRead(text) + '\n' + expected));
        }
    }

    void markersGoAndCodeKeepsItsStars()
    {
        QCOMPARE(withoutMarkers(u"**`src/**/*.ts`** and ~~old~~ `~~x~~` [a](b) \\* &amp;"),
                 "src/**/*.ts and old ~~x~~ a * &amp;");
    }

    void nothingIsStyledInAFenceOrAcrossNestedItems()
    {
        const Markup markup = markupOf(u"a *b\n- [x] c* d\n```sh\nls *.c *.h\n```\n> **e**");
        QCOMPARE(markup.spans.size(), 1);
        QCOMPARE(markup.lines[1].box, (Range{7, 10}));
        QCOMPARE(markup.fences.first().language, "sh");
        QCOMPARE(markup.fences.first().code, (Range{22, 32}));
        QCOMPARE(markup.lines.last().quote.length(), 2);
    }

    void pathsHashesAndWebAddressesAreLinks()
    {
        QCOMPARE(linksIn("See `src/a.ts:14`, docs/b.md. `c.json` and 41c9d02."),
                 "P src/a.ts @14, P docs/b.md, P c.json, C 41c9d02");
        QCOMPARE(linksIn("[a](docs/a%20b.md#L3) (https://a.test/x)."), "P docs/a b.md @3, A https://a.test/x");
        QCOMPARE(linksIn("Node.js, `user.id`, and/or 1234567, defaced, `src/*.ts`"), "");
        QCOMPARE(linksIn("[a](file:///x) [b](javascript:x) <mailto:a@a.test> [c](#top)"), "");
    }
};

CAPSULE_TEST(tst_Markup)
#include "tst_markup.moc"
