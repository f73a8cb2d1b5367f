#include "model/secrets/lists.h"

#include "model/secrets/evidence.h"
#include "model/secrets/looks.h"
#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {
namespace {

constexpr int itemsInReach = 8;

/// The tie to the label is loose, so the value must speak for itself.
void readListItem(Scan &scan, const Label &label, QStringView name, const Value &value)
{
    const Vocabulary &words = vocabulary();
    if (words.attributes.hasPartOf(name) || words.publicQualifiers.hasPartOf(name) || words.accounts.hasPartOf(name)
        || !endsClause(scan, value.next))
        return;
    const QStringView text = value.range.of(scan.text());
    if (hasPasswordSymbol(text) && lookOf(scan, text) == Look::Strong)
        reportIfLikely(scan, label, Link::Adjacent, value);
    else if (label.noun != Noun::Secret) // A list of "credentials" also holds the ids that go with them.
        reportIfLikely(scan, label, Link::Nearby, value);
}

void readListAfter(Scan &scan, const Label &label, qsizetype lineEnd)
{
    static const Regex item(R"(^\n{1,2} *[-*] +([^:\n]{1,40}):[* ]+)");
    for (int items = 0; items < itemsInReach; ++items) {
        const auto match = scan.match(item, scan.text().sliced(lineEnd).left(80));
        if (!match.hasMatch())
            return;
        const Value value = valueAt(scan, lineEnd + match.capturedEnd());
        readListItem(scan, label, match.capturedView(1), value);
        lineEnd = scan.lineAfter(value.next, longestJudged).end;
    }
}

} // namespace

void findLabelledLists(Scan &scan, const QList<Label> &labels)
{
    for (const Label &label : labels) {
        const Range rest = scan.lineAfter(label.range.end, 4);
        const bool endsLine = scan.at(rest.end) == u'\n'
            && std::ranges::all_of(rest.of(scan.text()), [](QChar c) { return isOneOf(c, u":* "); });
        if (label.isPlain && endsLine)
            readListAfter(scan, label, rest.end);
    }
}

} // namespace capsule::secrets
