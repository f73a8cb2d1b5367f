#include "model/outline/links.h"

#include "model/text/pattern.h"

#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Nothing for an address of any scheme but http(s), since those are never handed to the system.
std::optional<Link> linkTo(const QString &target, Range range)
{
    static const Pattern address(uR"(https?://\S)"_s);
    static const Pattern place(uR"(([^:#]+)(?:(?::|#L)(\d{1,8})(?:[-–:]L?\d+)?|#[^:]*)?\z)"_s);
    if (address.starts(target))
        return Link{Link::Kind::Address, range, target};
    const QRegularExpressionMatch match = place.atStartOf(target);
    if (!match.hasMatch())
        return std::nullopt;
    return Link{Link::Kind::Path, range, QUrl::fromPercentEncoding(match.captured(1).toUtf8()),
                match.capturedView(2).toInt()};
}

/// A name with no folder is a file only by a well-known ending, or `user.id` would be one.
const Pattern &namedThing()
{
    static const Pattern thing(
        uR"re((?<![\w./@~:*-])(?:https?://[^\s<>`"]*[^\s<>`".,;:!?)\]*_~']|)re"
        uR"((?:(?:[\w.@-]++/)++[\w.@-]*\.[a-z][a-z0-9]{0,7}|)"
        uR"((?<bare>[\w.-]+\.(?:md|txt|json|ya?ml|toml|[jt]sx?|py|go|rs|rb|sh|[ch](?:pp)?|java|kt|swift|sql|css|html)))"
        uR"()(?::\d+(?:[-–]\d+)?)?(?![\w/(*-]|\.\w)|)"
        uR"((?<hash>(?-i)(?=[0-9]*+[a-f])(?=[a-f]*+[0-9])[0-9a-f]{7,40})(?![\w/-]|\.\w)))"_s);
    return thing;
}

} // namespace

QList<Link> linksOf(QStringView paragraph, const QList<Span> &spans)
{
    QList<Link> links;
    const auto isIn = [&](Span::Kind kind, Range range) {
        return std::ranges::any_of(spans, [&](const Span &s) { return s.kind == kind && s.range.overlaps(range); });
    };
    for (const Span &span : spans) {
        if (const auto link = span.kind == Span::Kind::Link ? linkTo(span.target, span.content) : std::nullopt)
            links += *link;
    }
    for (const QRegularExpressionMatch &match : namedThing().findAll(paragraph.left(20'000))) {
        const Range range = rangeOf(match);
        // Outside backticks, "Node.js" is a name.
        if (isIn(Span::Kind::Link, range) || (match.hasCaptured(u"bare") && !isIn(Span::Kind::Code, range)))
            continue;
        if (match.hasCaptured(u"hash"))
            links.append({Link::Kind::Commit, range, match.captured()});
        else if (const std::optional<Link> link = linkTo(match.captured(), range))
            links += *link;
    }
    return links;
}

} // namespace capsule
