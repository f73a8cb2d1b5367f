#include "model/editing/anchoredits.h"
#include "model/editing/conversion.h"
#include "model/editing/iteminput.h"
#include "model/formats/formats.h"
#include "model/lint/linter.h"
#include "tests/model/outline/samples.h"

#include <QCoreApplication>
#include <QDebug>

// `outline-fuzz FIRST COUNT` mutates a sample file once for each seed from FIRST, and reads, lints and edits it.
// It names each seed that breaks a promise. Build it with the sanitize preset, so that memory faults stop it.

using namespace capsule;
using namespace capsule::test;

namespace {

QByteArray mutated(QRandomGenerator &random)
{
    const Format &format = formats()[random.bounded(formats().size())];
    QByteArray bytes = (random.bounded(3) == 0 ? randomMarkdown(random, 20) : soundSample(format.id)).toUtf8();
    for (int step = random.bounded(12); step > 0; --step) {
        const qsizetype at = random.bounded(bytes.size() + 1);
        switch (random.bounded(6)) {
        case 0:
            bytes.remove(at, random.bounded(40));
            break;
        case 1:
            bytes.insert(at, char(random.bounded(1, 256)));
            break;
        case 2:
            bytes.insert(at, bytes.mid(random.bounded(bytes.size() + 1), random.bounded(120)));
            break;
        case 3:
            bytes.insert(at, randomMarkdownPiece(random).toUtf8());
            break;
        default:
            bytes.insert(bytes.left(at).lastIndexOf('\n') + 1, randomMarkdown(random, 2).toUtf8());
        }
    }
    return random.bounded(30) == 0 ? "\xFF\xFE" + bytes : bytes;
}

bool fitsText(const Edits &edits, const QString &text)
{
    qsizetype reached = 0;
    for (const Edit &edit : sorted(edits)) {
        if (edit.range.start < reached || edit.range.length() < 0)
            return false;
        reached = edit.range.end;
    }
    return reached <= text.size();
}

QString faultInFindings(const Outline &outline)
{
    for (const Finding &finding : lint(outline, {}, nullptr)) {
        if (!fitsText({{finding.range, {}}}, outline.text))
            return "a finding lies outside the text: " + idOf(finding.rule);
        for (const Fix &fix : finding.fixes) {
            if (fix.edits && !fitsText(fix.edits(outline), outline.text))
                return "a fix does not fit the text: " + idOf(finding.rule);
        }
    }
    return {};
}

QString faultInEdits(const Outline &outline, QRandomGenerator &random)
{
    const QString converted = convertedToCapsule(outline, proposePlacements(outline)).simplified();
    if (!fitsText(anchorTo(outline, "1b2c3d4e", "Subject"), outline.text))
        return "anchoring does not fit the text";
    const QList<ItemRef> refs = outline.entries();
    if (refs.isEmpty())
        return {};
    const ItemRef ref = refs[random.bounded(refs.size())];
    if (!converted.contains(outline.contentOf(ref).toString().simplified()))
        return "conversion loses an item";
    const ItemRef place = endOfSection(outline, random.bounded(outline.sections.size()));
    if (!fitsText(moveItem(outline, ref, place), outline.text) || !fitsText(removeItems(outline, refs), outline.text))
        return "moving or removing does not fit the text";

    // Typing "-->" or a fence below a block that was left open closes it, as Markdown has it.
    const auto hasOpenBlock = [](const Section &section) {
        return std::ranges::any_of(section.items, &Item::isUnclosed);
    };
    if (std::ranges::any_of(outline.sections, hasOpenBlock))
        return {};
    ItemInput draft(outline, ref);
    const FieldRole role = draft.roles()[random.bounded(draft.roles().size())];
    const QString typed = applied(outline.text, {draft.setValue(role, draft.value(role) + randomMarkdown(random, 2))});
    const bool keepsSections = parseOutline(typed, {.pinned = outline.format}).sections.size()
        == parseOutline(outline.text, {.pinned = outline.format}).sections.size();
    return keepsSections ? QString() : "typing changes the sections: " + QDebug::toString(draft.range().of(typed));
}

QString faultFor(quint32 seed)
{
    QRandomGenerator random(seed);
    const QByteArray bytes = mutated(random);
    const Result<FileText> file = FileText::fromBytes(bytes);
    if (!file)
        return {};
    if (file->toBytes().value_or(QByteArray()) != bytes)
        return "the bytes do not round-trip";
    const Outline outline = parseOutline(file->text());
    const QString fault = rangeFaultIn(outline) + faultInFindings(outline) + faultInEdits(outline, random);
    return fault.isEmpty() ? fault : fault + "\n    " + QDebug::toString(outline.text);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    bool isNumber = false;
    const quint32 first = QCoreApplication::arguments().value(1, "0").toUInt(&isNumber);
    const quint32 count = QCoreApplication::arguments().value(2, "1000").toUInt();
    if (!isNumber || count == 0) {
        qCritical("Usage: outline-fuzz [FIRST-SEED [COUNT]], in whole numbers");
        return 2;
    }
    int faults = 0;
    for (quint32 seed = first; seed < first + count; ++seed) {
        if (const QString fault = faultFor(seed); !fault.isEmpty()) {
            qWarning().noquote() << "seed" << seed << fault;
            ++faults;
        }
    }
    qInfo() << count << "seeds," << faults << "faults";
    return faults == 0 ? 0 : 1;
}
