#include "model/base/tr.h"
#include "model/compare/pairing.h"
#include "model/lint/rulecontext.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

// MEMORY.md, which is checked with a resume anchor.

namespace capsule {
namespace {

constexpr qsizetype maxMemoryLines = 200;
constexpr qsizetype maxMemoryBytes = qsizetype(20) * 1024;

QString factKey(QStringView content)
{
    return contentKey(content).toCaseFolded().removeIf([](QChar c) { return c.isPunct() || c == u'`'; });
}

} // namespace

void checkMemory(RuleContext &context)
{
    static const Pattern transient(
        uR"(\A\W*(?:(?:current|active|working) branch\b|branch\W*:|test status\b|tests?\W*:\W*\d|last commit\b)|\b(?:currently|now) (?:on (?:the )?branch|failing|working on|blocked)\b|)"
        uR"(\b\d+ (?:tests? )?(?:are )?(?:pass|fail)(?:ing|ed)?\b|\btests (?:are |still )+(?:failing|passing|red|green)\b)"_s);
    if (!context.outline.format->hasMemory || !context.surroundings)
        return;
    const Canon &canon = context.surroundings->canon;
    const CanonFile *file = canon.fileAt(canon.memoryPath());
    if (!file)
        return;
    const Outline &memory = file->outline;
    const auto report = [&](Rule rule, Range range, const QString &title, const QString &message) {
        context.report({.rule = rule,
                        .range = range,
                        .title = title,
                        .message = message,
                        .fixes = {{Tr::tr("Open MEMORY.md"), Fix::Action::OpenFile}},
                        .otherFile = file->path});
    };

    if (memory.lines.count() > maxMemoryLines || memory.text.toUtf8().size() > maxMemoryBytes)
        report(Rule::TooLong, context.top(), Tr::tr("MEMORY.md is too long"),
               Tr::tr("MEMORY.md is above 200 lines or 20 KB. Merge its facts, and drop those that no longer hold."));
    QHash<QString, qsizetype> lineOfFact;
    for (const ItemRef ref : memory.entries()) {
        const qsizetype line = memory.lines.numberAt(memory.item(ref).range.start);
        const QString key = factKey(memory.contentOf(ref));
        if (transient.isIn(memory.contentOf(ref))) {
            report(Rule::MemoryTransient, context.top(), Tr::tr("Short-lived status in MEMORY.md"),
                   Tr::tr("MEMORY.md, line %1, holds branch or test status. That belongs in this file.").arg(line));
        }
        if (lineOfFact.contains(key)) {
            report(Rule::MemoryDuplicate, context.top(), Tr::tr("MEMORY.md repeats a fact"),
                   Tr::tr("MEMORY.md, line %1, repeats line %2. Keep one.").arg(line).arg(lineOfFact.value(key)));
        } else if (key.size() > 12) {
            lineOfFact.insert(key, line);
        }
    }
    for (const ItemRef ref : context.entries) {
        const auto found = lineOfFact.constFind(factKey(context.outline.contentOf(ref)));
        if (found != lineOfFact.cend() && ref.section > 0
            && context.outline.sections[ref.section].meaning != Concept::References) {
            context.report({Rule::MemoryDuplicate,
                            context.headOf(ref),
                            Tr::tr("Also in MEMORY.md"),
                            Tr::tr("MEMORY.md says this on line %1. Keep it in one place.").arg(*found),
                            {removalFix(ref)}});
        }
    }
}

} // namespace capsule
