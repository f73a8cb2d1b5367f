#include "model/lint/statustable.h"

#include "model/base/tr.h"
#include "model/formats/metadata.h"
#include "model/secrets/redaction.h"
#include "model/verdict/verdict.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

QList<StatusRow> statusTable(const Outline &outline, const QList<Finding> &findings, const RepoFacts &facts)
{
    const auto countOf = [&](bool inMemory) {
        return std::ranges::count_if(findings, [&](const Finding &finding) {
            return finding.severity > Severity::Hint && finding.otherFile.endsWith("/MEMORY.md"_L1) == inMemory;
        });
    };
    QString unverified = Tr::tr("not verified");
    const auto changeOf = [&](const QString &part) {
        if (!facts.dirtyFiles)
            return unverified;
        return facts.dirtyCanon.filter(part).isEmpty() ? Tr::tr("unchanged") : Tr::tr("updated");
    };
    const auto problems = [](qsizetype count) { return Tr::tr("%n problem(s)", nullptr, count); };

    QString snapshot = unverified;
    if (facts.dirtyFiles && !facts.head.id.isEmpty()) {
        snapshot = u"%1@%2, %3"_s.arg(
            facts.head.branch.isEmpty() ? u"HEAD"_s : facts.head.branch, git::shortId(facts.head.id),
            facts.dirtyFiles->isEmpty() ? Tr::tr("clean")
                                        : Tr::tr("%n changed file(s)", nullptr, facts.dirtyFiles->size()));
    }
    // Pull requests are never looked up, so this repeats what the header says.
    const auto field = std::ranges::find(outline.format->metadata, u"Open PRs"_s, &Format::MetadataField::label);
    const std::optional<Range> typed =
        field == outline.format->metadata.end() ? std::nullopt : findMetadata(outline, *field);
    const QString pullRequests =
        typed && !typed->isEmpty() ? typed->of(*masked(outline.text)).toString().simplified() : unverified;
    const Verdict verdict = verdictOf(facts);
    return {
        {Tr::tr("Durable memory"), countOf(true) > 0 ? problems(countOf(true)) : changeOf(u"MEMORY.md"_s),
         countOf(true) == 0 && facts.dirtyFiles},
        {Tr::tr("Decision records"), changeOf(u"docs/decisions"_s), facts.dirtyFiles.has_value()},
        {Tr::tr("Git snapshot"), snapshot, facts.dirtyFiles && facts.dirtyFiles->isEmpty() && !facts.head.id.isEmpty()},
        {Tr::tr("Open PRs"), pullRequests, pullRequests != unverified && !admitsIgnorance(pullRequests)},
        {Tr::tr("Resume anchor"), nameOf(verdict.state) + ", "_L1 + problems(countOf(false)),
         verdict.state == Verdict::State::Current && countOf(false) == 0},
    };
}

QString asMarkdown(const QList<StatusRow> &table)
{
    QString text = u"| %1 | %2 | %3 |\n|---|---|---|\n"_s.arg(Tr::tr("Check"), Tr::tr("Result"), Tr::tr("Status"));
    for (const StatusRow &row : table)
        text += u"| %1 | %2 | %3 |\n"_s.arg(row.check, QString(row.result).replace(u'|', R"(\|)"_L1),
                                            row.isSound ? u"✓"_s : u"⚠"_s);
    return text;
}

} // namespace capsule
