#include "model/verdict/gitfill.h"

#include "model/editing/anchoredits.h"
#include "model/editing/metadataedits.h"
#include "model/formats/formats.h"
#include "model/formats/metadata.h"
#include "model/secrets/redaction.h"
#include "model/verdict/verdict.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString describeTree(const QStringList &dirtyFiles)
{
    if (dirtyFiles.isEmpty())
        return u"clean"_s;
    const QString named = "uncommitted changes in `"_L1 + dirtyFiles.mid(0, 3).join("`, `"_L1) + u'`';
    return dirtyFiles.size() > 3 ? named + u" and %1 more"_s.arg(dirtyFiles.size() - 3) : named;
}

std::optional<QString> knownValue(Format::MetadataField::Kind kind, const Project &project, const RepoFacts &facts,
                                  const QDateTime &now)
{
    switch (kind) {
    case Format::MetadataField::Kind::Time:
        return now.toUTC().toString(u"yyyy-MM-dd HH:mm 'UTC'"_s);
    case Format::MetadataField::Kind::ZonedTime:
        return now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate);
    case Format::MetadataField::Kind::Repository:
        return QFileInfo(project.root).fileName();
    case Format::MetadataField::Kind::Branch:
        return facts.head.branch.isEmpty() ? u"n/a"_s : facts.head.branch;
    case Format::MetadataField::Kind::WorkingTree:
        return facts.dirtyFiles.transform(describeTree);
    default:
        return std::nullopt;
    }
}

} // namespace

Edits anchorToHead(const Outline &outline, const RepoFacts &facts)
{
    if (facts.head.id.isEmpty())
        return {};
    return anchorTo(outline, facts.head.id, masked(facts.head.subject),
                    {facts.anchorCommit.subject, facts.head.date.date(), QDate::currentDate()});
}

Edits anchorIfReviewed(const Outline &outline, const RepoFacts &facts)
{
    return mayHaveUnreviewedWork(facts) ? Edits() : anchorToHead(outline, facts);
}

QString filledFromGit(const Outline &outline, const Project &project, const RepoFacts &facts, const QDateTime &now)
{
    Outline filled = outline;
    const auto apply = [&](const Edits &edits) { filled = parseOutline(applied(filled.text, edits), outline.reading); };
    for (const Format::MetadataField &field : outline.format->metadata) {
        const std::optional<Range> present = findMetadata(filled, field);
        const bool isSound = present && isWellFormed(field, filled.textOf(*present));
        const bool keepsName = field.kind == Format::MetadataField::Kind::Repository && isSound
            && !admitsIgnorance(filled.textOf(*present));
        const std::optional<QString> value = keepsName ? std::nullopt : knownValue(field.kind, project, facts, now);
        if (value || !isSound)
            apply({setMetadata(filled, field, value.value_or(u"not verified"_s))});
    }
    // A file that is only now being made has missed no work.
    const bool isNew = !findAnchor(outline) && !QFileInfo::exists(outline.reading.path);
    return applied(filled.text, isNew ? anchorToHead(filled, facts) : anchorIfReviewed(filled, facts));
}

} // namespace capsule
