#include "model/editing/taskchain.h"

#include "model/base/tr.h"
#include "model/editing/itemedits.h"
#include "model/formats/formats.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {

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
