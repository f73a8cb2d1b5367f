#include "model/base/tr.h"
#include "model/canon/readings.h"
#include "model/canon/repeats.h"
#include "model/lint/rulecontext.h"
#include "model/outline/imports.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

// A canon file, as one part of all that an agent loads.

namespace capsule {
namespace {

void checkImports(RuleContext &context, const CanonFile &file, const Canon &canon)
{
    // Not a package, a handle or a code alias; and not a personal file, which only its owner has.
    static const Pattern document(
        uR"(\A@(?!~|.*\.local\.)(?:\.\.?/.*|.*\.md|[^/].*\.(?:mdx|mdc|txt|rst|json|ya?ml|toml))\z)"_s);
    const auto follows = [&](const Reader &reader) {
        return reader.followsImports && canon.inUse.contains(reader.agent);
    };
    if (std::ranges::none_of(file.readers, follows))
        return;
    for (const Range import : importsIn(context.outline.text)) {
        const QStringView name = context.outline.textOf(import);
        if (document.isIn(name) && file.missingImports.contains(importedPath(file.path, name))) {
            context.report(
                {Rule::ImportMissing, import, Tr::tr("Import is missing"),
                 Tr::tr("There is no “%1” beside this file, so nothing is imported. Mend the path, or remove it.")
                     .arg(name.sliced(1))});
        }
    }
}

void checkCanonSize(RuleContext &context, const CanonFile &file, const Canon &canon)
{
    for (const Reader &reader : file.readers) {
        if (!canon.inUse.contains(reader.agent))
            continue;
        if (reader.cutAt) {
            const Range line = lineAround(context.outline.text, std::min(*reader.cutAt, context.outline.text.size()));
            context.report({Rule::CanonCut, line, Tr::tr("Cut off for %1").arg(namesOfAgents({reader.agent})),
                            Tr::tr("This file has %1. Shorten it, or move up what matters.").arg(cutOf(file, reader))});
        } else if (const QString excess = excessOf(file, *agentById(reader.agent));
                   !excess.isEmpty() && file.importDepth == 0) {
            context.report(
                {Rule::TooLong, context.top(), Tr::tr("Too long"),
                 Tr::tr("This file has %1. Move sections to files that load only where they are needed.").arg(excess)});
        }
    }
}

Finding findingFor(const Repeat &repeat, const CanonFile &file, const Canon &canon)
{
    const Overlap &earlier = repeat.earlier;
    const QString place = u"%1:%2"_s.arg(canon.nameOf(earlier.path), QString::number(earlier.line));
    Finding finding{.rule = Rule::CanonDuplicate, .range = repeat.rule.range, .title = Tr::tr("Said twice")};
    if (earlier.kind == Overlap::Kind::Contradiction) {
        finding.rule = Rule::CanonConflict;
        finding.title = Tr::tr("Rules conflict");
        finding.message =
            Tr::tr("This rule speaks against the one at %1. Keep one, or say when each holds.").arg(place);
    } else if (earlier.kind == Overlap::Kind::Close) {
        finding.message = Tr::tr("This rule is at %1 too, in other words. Merge the two.").arg(place);
    } else {
        finding.message = Tr::tr("This rule is at %1 too. Keep one.").arg(place);
        if (repeat.rule.isReplaceable)
            finding.fixes += removalFix(repeat.rule.item);
    }
    if (earlier.path != file.path) {
        finding.fixes.append({Tr::tr("Open %1").arg(canon.nameOf(earlier.path)), Fix::Action::OpenFile});
        finding.otherFile = earlier.path;
    }
    return finding;
}

} // namespace

void checkCanon(RuleContext &context)
{
    if (!context.surroundings)
        return;
    const Canon &canon = context.surroundings->canon;
    const auto loaded = std::ranges::find(canon.files, canon.capsule, &CanonFile::resolved);
    if (loaded == canon.files.end() || loaded->readers.isEmpty())
        return;
    CanonFile file = *loaded;
    checkImports(context, file, canon);
    checkCanonSize(context, file, canon);
    file.outline = context.outline;
    for (const Repeat &repeat : findRepeats(file, canon, context.surroundings->canonRules))
        context.report(findingFor(repeat, file, canon));
}

} // namespace capsule
