#include "model/outline/headings.h"

#include "model/outline/contentmeaning.h"
#include "model/outline/datedblocks.h"
#include "model/outline/progress.h"
#include "model/outline/tagsections.h"
#include "model/outline/vocabulary.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

void linkParents(QList<Section> &sections)
{
    for (qsizetype s = 2; s < sections.size(); ++s) {
        qsizetype parent = s - 1;
        while (parent > 0 && sections[parent].level >= sections[s].level)
            parent = sections[parent].parent;
        sections[s].parent = parent > 0 ? parent : -1;
    }
}

/// A heading such as "Project state" often only groups sections that mean other things.
bool isContainer(Concept meaning)
{
    return meaning == Concept::Other || meaning == Concept::State || meaning == Concept::Metadata
        || meaning == Concept::Mission;
}

/// Under "Next steps", "Key decisions" names a section of its own, and "Record the decisions" is one of the steps.
bool namesOwnMeaning(Concept inherited, const Section &section)
{
    const HeadingMeaning own = section.ownMeaning;
    if (!own.isLoose) {
        const bool refinesOpenWork = isOpenWork(own.meaning) && isOpenWork(inherited) && section.key.count(u' ') < 4
            && !asksForChange(section.title);
        return own.isWhole || refinesOpenWork;
    }
    // A loose phrase only parts finished work from open. One word, such as "Issues" or "Changes", says too little.
    const bool isPhrase = section.key.contains(u' ') || progressOfHeading(section.title) != Progress::Unstated;
    const bool changesSides = isOpenWork(own.meaning) ? !isOpenWork(inherited) : own.meaning == Concept::Done;
    return own.isWhole && isPhrase && changesSides;
}

/// What a sub-heading says against its parent's meaning, if anything.
std::optional<HeadingMeaning> meaningAgainst(const Section &parent, const Section &section)
{
    const HeadingMeaning own = section.ownMeaning;
    // "Step 1 ✅" under "Next steps". In front, the sign is as often a bullet.
    if (isOpenWork(parent.meaning) && !isOpenWork(own.meaning) && !holdsAnyOf(section.title.left(1), u"✅✔✓☑")
        && progressOfHeading(section.title) == Progress::Ticked)
        return HeadingMeaning{.meaning = Concept::Done, .isLoose = true};
    if (own.meaning == Concept::Other)
        return std::nullopt;
    const bool outranksGuess = parent.isGuessed
        && (own.meaning == parent.meaning ? !own.isLoose
                                          : !isOpenWork(parent.meaning) && parent.meaning != Concept::Done);
    if (outranksGuess)
        return own;
    if (own.meaning == parent.meaning)
        return std::nullopt;
    return isContainer(parent.meaning) || namesOwnMeaning(parent.meaning, section) ? std::optional(own) : std::nullopt;
}

void giveMeaning(Outline &outline, Section &section)
{
    const Concept inherited = section.parent < 0 ? Concept::Other : outline.sections[section.parent].meaning;
    if (const auto taught = outline.reading.headings.constFind(section.key);
        taught != outline.reading.headings.cend()) {
        section.meaning = *taught;
        return;
    }
    if (const Format::Slot *slot = outline.format->slotFor(section.key); slot && inherited != slot->meaning) {
        section.slot = slot;
        section.meaning = slot->meaning;
        return;
    }
    const Section none;
    const Section &parent = section.parent < 0 ? none : outline.sections[section.parent];
    const std::optional<HeadingMeaning> own = section.isDatedBlock ? std::nullopt : meaningAgainst(parent, section);
    section.meaning = own ? own->meaning : inherited;
    section.isGuessed = own ? own->isLoose : parent.isGuessed;
    section.inheritsMeaning = !own && inherited != Concept::Other;
    if (section.inheritsMeaning && inherited == Concept::Mission)
        section.meaning = Concept::Other;
}

/// "Decisions" does for "Decision ledger" where the file has no heading by that name.
void fillSlotsByMeaning(Outline &outline)
{
    for (const Format::Slot *slot : outline.missingSlots()) {
        for (Section &section : outline.sections) {
            if (!section.slot && !section.inheritsMeaning && !section.isGuessed && section.meaning == slot->meaning
                && section.level > 0) {
                section.slot = slot;
                break;
            }
        }
    }
}

} // namespace

QString titleOfHeading(QStringView block)
{
    static const Pattern decoration(uR"(\A\s*#+|\s#+\s*\z|\*\*|__|`)"_s);
    if (QString tag = nameOfOpeningTag(firstLine(block)); !tag.isEmpty())
        return tag.replace(0, 1, tag.front().toUpper()).replace(u'_', u' ');
    return decoration.replacedIn(firstLine(block).left(400).toString(), {}).simplified();
}

std::optional<LabelLine> labelLineOf(QStringView line, bool knownOnly, const Reading &reading)
{
    static const Pattern bold(uR"(\A(?:[^\s\w*_-]{1,3}\h)?(\*\*|__)([^*\n]{1,70}?)\1\h*[:：]?\h*\z)"_s);
    static const Pattern label(
        uR"(\A(?:[^\s\w*_-]{1,3}\h)?(?:\*\*|__)?(\w(?:[^:：*`\n.]|\.(?=\w)){0,50}?)(?:\*\*|__)?\h?[:：](?:\*\*|__)?(?:\h+|\z|(?<=：)))"_s);
    if (line.isEmpty() || line.front().isSpace() || listMarkerLength(line) > 0)
        return std::nullopt;
    const QRegularExpressionMatch boldMatch = bold.find(line);
    const QRegularExpressionMatch match = boldMatch.hasMatch() ? boldMatch : label.find(line);
    if (!match.hasMatch())
        return std::nullopt;

    QString title = match.captured(match.lastCapturedIndex()).simplified();
    if (title.endsWith(u':') || title.endsWith(u'：'))
        title.chop(1);
    const bool isAlone = match.capturedEnd() == line.size();
    if (knownOnly && !isAlone)
        return std::nullopt;
    const HeadingMeaning meaning = meaningOfHeading(title);
    const bool tellsProgress =
        meaning.isWhole && (isOpenWork(meaning.meaning) || (isAlone && meaning.meaning == Concept::Done));
    const bool isKnown = (meaning.isExact && meaning.meaning != Concept::Other) || tellsProgress
        || reading.headings.contains(headingKey(title));
    const bool isHeadingLike = isAlone && !knownOnly && !title.endsWith(u'.')
        && (boldMatch.hasMatch() || (meaning.meaning != Concept::Other && !meaning.isLoose) || meaning.isWhole
            || title.count(u' ') < 3);
    const bool isMetadataValue = !isAlone && meaning.meaning == Concept::Metadata;
    if (isMetadataValue || (!isKnown && !isHeadingLike))
        return std::nullopt;
    return LabelLine{title, match.capturedEnd()};
}

void interpretHeadings(Outline &outline)
{
    linkParents(outline.sections);
    markDatedBlocks(outline.sections);
    for (qsizetype s = 1; s < outline.sections.size(); ++s)
        giveMeaning(outline, outline.sections[s]);
    fillSlotsByMeaning(outline);
    if (outline.format->isFreeform())
        guessMeaningsFromContent(outline);
    // Where a format has metadata and no section for it, the header holds it.
    if (!outline.format->metadata.isEmpty() && !outline.format->slotFor(Concept::Metadata))
        outline.sections.first().meaning = Concept::Metadata;
}

} // namespace capsule
