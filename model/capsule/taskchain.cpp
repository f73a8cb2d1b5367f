#include "model/capsule/taskchain.h"

#include "model/capsule/itemedits.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"

#include <QDir>
#include <QMap>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Group 1 is the name up to the number, 2 the number, 3 the rest.
QRegularExpressionMatch matchChainName(const QString &name)
{
    static const Pattern numbered(uR"(\A(.*handoff-)([0-9]{1,9})(\.md)\z)"_s);
    return numbered.find(name);
}

} // namespace

std::optional<int> chainNumberOf(const QString &path)
{
    const QRegularExpressionMatch match = matchChainName(path);
    return match.hasMatch() ? std::optional(match.capturedView(2).toInt()) : std::nullopt;
}

QStringList earlierChainFiles(const QString &path)
{
    const QFileInfo info(path);
    const QString name = info.fileName();
    const QRegularExpressionMatch own = matchChainName(name);
    QMultiMap<int, QString> byNumber;
    for (const QString &sibling : own.hasMatch() ? info.dir().entryList(QDir::Files) : QStringList()) {
        const QRegularExpressionMatch match = matchChainName(sibling);
        if (match.capturedView(1) == own.capturedView(1) && chainNumberOf(sibling) < chainNumberOf(name))
            byNumber.insert(-*chainNumberOf(sibling), info.dir().filePath(sibling));
    }
    return byNumber.values();
}

QString nextChainPath(const QString &path)
{
    const QRegularExpressionMatch match = matchChainName(path);
    if (!match.hasMatch())
        return {};
    const QString number =
        QString::number(match.capturedView(2).toInt() + 1).rightJustified(match.capturedLength(2), u'0');
    return match.captured(1) + number + match.captured(3);
}

std::optional<Counter> findCounter(const Outline &outline)
{
    static const Pattern counter(uR"(^[\h>*`-]*turns\\?_on\\?_file[*`]*\h*[:=][*`\h]*([0-9]{1,6})\b[*`]*)"_s);
    static const Pattern plain(uR"(\A(?-i)turns_on_file:\h*[0-9]+\z)"_s);
    std::optional<Counter> found;
    for (const QRegularExpressionMatch &match : counter.findAll(outline.text)) {
        if (!found || (!found->isPlain && plain.isIn(match.capturedView())))
            found = {match.capturedView(1).toInt(), rangeOf(match, 1), rangeOf(match),
                     plain.isIn(match.capturedView())};
    }
    return found;
}

Edit setCounter(const Outline &outline, int value)
{
    const QString line = "turns_on_file: "_L1 + QString::number(value);
    if (const std::optional<Counter> counter = findCounter(outline))
        return counter->isPlain ? Edit{counter->range, QString::number(value)} : Edit{counter->line, line};
    if (const std::optional<qsizetype> section = outline.findSection(Concept::Counter))
        return openingAt(outline, {*section, 0}, Block::Kind::Paragraph).filledWith(line);
    return addSection(outline, u"Counter"_s, line);
}

QString counterRule(int value)
{
    if (value < 2)
        return Tr::tr("Work as normal.");
    return value == 2 ? Tr::tr("One more change, then hand off and stop.")
                      : Tr::tr("Hard stop: hand off now, and fix nothing.");
}

QString nextChainText(const Outline &outline)
{
    QList<ItemRef> finished;
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        const Section &section = outline.sections[s];
        const bool isQueue = section.meaning == Concept::OpenLoops || section.meaning == Concept::Discoveries;
        for (qsizetype i = 0; i < section.items.size(); ++i) {
            const bool isDone = section.meaning == Concept::Done && !isFiller(outline.contentOf({s, i}));
            if (isDone || (isQueue && section.items[i].isChecked == true))
                finished.append({s, i});
        }
    }
    const Outline next = parseOutline(applied(outline.text, removeItems(outline, finished)), outline.reading);
    return applied(next.text, {setCounter(next, 0)});
}

} // namespace capsule
