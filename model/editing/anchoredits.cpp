#include "model/editing/anchoredits.h"

#include "model/editing/itemedits.h"
#include "model/editing/metadataedits.h"
#include "model/formats/formats.h"
#include "model/git/values.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

Edit anchorUnderTitle(const Outline &outline, const QString &commit)
{
    const Section &header = outline.sections.first();
    qsizetype above = header.heading.end;
    if (above == 0 && !header.items.isEmpty() && header.items.first().kind == Block::Kind::FrontMatter)
        above = header.items.first().range.end;
    const qsizetype next = above == 0 ? 0 : trimmed(outline.text, {above, outline.text.size()}).start;
    const bool isAtEnd = next == above && above > 0;
    return insertBlock(outline.text, isAtEnd ? outline.text.size() : lineAround(outline.text, next).start,
                       "Current as of commit "_L1 + git::shortId(commit) + u'.');
}

} // namespace

Edits anchorTo(const Outline &outline, const QString &commit, const QString &subject, const AnchorDetails &details)
{
    const QString shortHash = git::shortId(commit);
    if (const std::optional<Anchor> anchor = findAnchor(outline)) {
        if (anchor->isRecord)
            return commit.startsWith(anchor->value) ? Edits() : Edits{anchorUnderTitle(outline, commit)};
        const RestatedLine line = restateAnchor(outline.text, *anchor, commit, subject, details);
        if (line.isTrue)
            return line.edits;
        // The old line stays as it is. A line of its own is no use below an anchor in the title or the front matter.
        const Edits separate{anchorUnderTitle(outline, commit)};
        const std::optional<Anchor> found = findAnchor(parseOutline(applied(outline.text, separate), outline.reading));
        return found && found->value == shortHash ? separate : line.edits;
    }
    if (const std::optional<Range> date = findDateAnchor(outline))
        return {{*date, "commit "_L1 + shortHash}};
    for (const Format::MetadataField &field : outline.format->metadata) {
        if (field.kind == Format::MetadataField::Kind::Commit)
            return {setMetadata(outline, field, shortHash)};
        if (field.kind == Format::MetadataField::Kind::CommitAndSubject)
            return {setMetadata(outline, field, shortHash + R"( - ")"_L1 + quotableSubject(subject) + u'"')};
    }
    return {anchorUnderTitle(outline, commit)};
}

} // namespace capsule
