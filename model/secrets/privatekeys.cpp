#include "model/secrets/privatekeys.h"

#include "model/secrets/nouns.h"
#include "model/secrets/placeholders.h"
#include "model/secrets/sieve.h"

namespace capsule::secrets {
namespace {

constexpr qsizetype shortestKeyLine = 20;

/// Skips what may stand between two lines of a block: line breaks, also escaped, indents, quotes and comment marks.
qsizetype afterKeyGap(const Scan &scan, qsizetype offset)
{
    while (offset < scan.text().size()) {
        const QChar c = scan.at(offset);
        const bool isEscaped = scan.at(offset - 1) == u'\\' && (c == u'n' || c == u'r');
        const bool isJoiner = c == u'+' && scan.at(offset + 1).isSpace();
        if (!isEscaped && !isJoiner && !isOneOf(c, u" \n\\>#*\"'`,.…"))
            break;
        ++offset;
    }
    return offset;
}

Range base64At(const Scan &scan, qsizetype offset)
{
    qsizetype end = offset;
    while (isAsciiAlnum(scan.at(end)) || isOneOf(scan.at(end), u"+/="))
        ++end;
    return {offset, end};
}

struct KeyBody {
    qsizetype end = 0;
    bool hasMaterial = false;
};

KeyBody keyBodyAt(Scan &scan, qsizetype offset)
{
    static const Regex footer(R"(^-{3,5} ?END [A-Za-z0-9 ]{1,40}?(?: ?-{3,5}))");
    static const Regex field(
        R"(^(?:Proc-Type|DEK-Info|Version|Comment|Encryption|Key-Derivation|Argon2-\w+|P\w+-(?:Lines|MAC)):)"
        R"((?:(?!\\n|---| [\w+/]{60}).)*)");
    KeyBody body{offset};
    // A short line belongs to the key only if more of the key follows it, or it is the last line's remainder.
    for (int shortLines = 0; shortLines < 4;) {
        const bool startsLine = scan.at(offset) != u' ';
        offset = afterKeyGap(scan, offset);
        const QStringView line = scan.lineAfter(offset, 200).of(scan.text());
        if (const auto match = scan.match(footer, line); match.hasMatch())
            return {offset + match.capturedEnd(), body.hasMaterial};
        if (const auto match = scan.match(field, line); match.hasMatch()) {
            body.end = offset += match.capturedEnd();
            continue;
        }
        const Range run = base64At(scan, offset);
        if (run.isEmpty())
            break;
        const QStringView material = run.of(scan.text());
        if (run.length() >= shortestKeyLine && !readsAsWords(material)) {
            body = {run.end, body.hasMaterial || !isExample(material) || material.startsWith(u"b3BlbnNzaC1r")};
            shortLines = 0;
        } else if (++shortLines == 1 && startsLine && (material.endsWith(u'=') || !readsAsWords(material))) {
            body.end = run.end;
        }
        offset = run.end;
    }
    return body;
}

} // namespace

void findPrivateKeys(Scan &scan)
{
    if (!holdsRare(scan.text(), u"BEGIN ") && !holdsRare(scan.text(), u"PuTTY-User"))
        return;
    static const Regex header(
        R"(-{0,5} ?BEGIN (?:[A-Z0-9 ]{0,30}(?:PRIVATE|SECRET) KEY(?: BLOCK)?|OpenVPN Static key V1)(?: ?-{1,5})?)"
        R"(|PuTTY-User-Key-File-\d: [\w@.-]{1,60})");
    for (auto match = scan.match(header, scan.text()); match.hasMatch();) {
        const KeyBody body = keyBodyAt(scan, match.capturedEnd());
        const qsizetype start = match.capturedStart() + (scan.at(match.capturedStart()) == u' ' ? 1 : 0);
        if (body.hasMaterial)
            scan.report({start, body.end}, kindOf(Noun::PrivateKey), Secret::Certainty::Certain);
        match = scan.match(header, scan.text(), body.end);
    }
}

} // namespace capsule::secrets
