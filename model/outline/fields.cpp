#include "model/outline/fields.h"

#include "model/outline/blocks.h"
#include "model/text/pattern.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The words that label each role, in the order of FieldRole.
constexpr auto labelWords = std::to_array<QStringView>({
    u"decision|decided|work|approach|tried|claim|action|决定|決定|결정|decisión|decisão|décision|entscheidung|решение",
    u"reason(?:ing|s)?|why|rationale|because|原因|理由|이유|motivo|razón|razão|raison|pourquoi|grund|begründung|"
    u"причина",
    u"alternatives?(?: considered)?|instead of|备选方案|代替案|대안|alternativas?|alternativen?|альтернативы",
    u"done|已完成|完了|완료|hecho|feito|fait|erledigt|сделано",
    u"not done|not yet|remaining|to ?do|left|未完成|未完了|미완료|pendiente|pendente|falta|reste|offen|осталось",
    u"seam",
    u"evidence|result|proof|why(?: it failed)?|reason|failed "
    u"because|证据|根拠|結果|근거|evidencia|evidência|preuve|beleg|ergebnis|результат",
    u"blocked(?: by| on)?|blocker|waiting (?:on|for)|阻塞|bloqueado|bloqué|blockiert",
});

struct FieldLabel {
    FieldRole role;
    Range separator;
    bool startsLine;
};

/// Group 1 is set where the label starts a line.
const Pattern &labelPattern(FieldRole role)
{
    static const QList<Pattern> patterns = [] {
        QList<Pattern> all;
        for (const QStringView words : labelWords) {
            all += Pattern(
                uR"((?:(\A|\n\s*+(?:[-*+]\h+)?)|(?:[;,]|(?<!\s)\h+[—–-]{1,2})?(?<!\h)\h++\(?|(?<=[。，；])))"
                uR"((?:\*\*|__|[*_])?(?<!not\h)(?:%1)(?:\*\*|__|[*_])?\h?[:：](?:\*\*|__|[*_](?=\h))?\h*)"_s.arg(
                    words));
        }
        return all;
    }();
    return patterns.at(int(role));
}

/// Where a label that starts the text ends, or else 0.
qsizetype endOfLeadingLabel(QStringView text, FieldRole role)
{
    return std::max<qsizetype>(0, labelPattern(role).atStartOf(text).capturedEnd());
}

/// The content with code and link targets filled in, so that nothing in them splits it.
QString splittable(QStringView content)
{
    static const Pattern link(uR"(\[[^\[\]\n]{0,300}\]\([^()\n]{0,500}\))"_s);
    const QString uncoded = withoutCode(content);
    QString plain = uncoded;
    for (const QRegularExpressionMatch &match : link.findAll(uncoded))
        plain.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u'x'));
    // A split inside bold text would leave each field with half of its marks.
    static const Pattern bold(uR"(\*\*[^*\n]{1,300}\*\*)"_s);
    static const Pattern divider(uR"([—–→⇒(（]|->|\h-\h|\bbecause\b)"_s);
    for (const QRegularExpressionMatch &span : bold.findAll(uncoded)) {
        for (const QRegularExpressionMatch &match : divider.findAll(span.capturedView()))
            plain.replace(span.capturedStart() + match.capturedStart(), match.capturedLength(),
                          QString(match.capturedLength(), u'x'));
    }
    return plain;
}

std::optional<FieldLabel> findLabel(QStringView plain, FieldRole role)
{
    std::optional<FieldLabel> inLine;
    for (const QRegularExpressionMatch &match : labelPattern(role).findAll(plain)) {
        if (match.hasCaptured(1))
            return FieldLabel{role, rangeOf(match), true};
        if (!inLine)
            inLine = {role, rangeOf(match), false};
    }
    return inLine;
}

QList<FieldLabel> findLabels(QStringView plain, const QList<FieldRole> &roles)
{
    QList<FieldLabel> labels;
    if (!plain.contains(u':') && !plain.contains(u'：'))
        return labels;
    for (const FieldRole role : roles.sliced(1)) {
        if (const std::optional<FieldLabel> label = findLabel(plain, role))
            labels += *label;
    }
    std::ranges::sort(labels, {}, &FieldLabel::separator);
    // Once a label has its own line, one in the middle of a line is only text. That makes the labelled form safe to
    // write.
    if (std::ranges::any_of(labels, &FieldLabel::startsLine))
        labels.removeIf([](const FieldLabel &label) { return !label.startsLine; });
    return labels;
}

/// Where unlabelled content splits in two: group 1 of the first pattern that fits.
std::optional<Range> findSeparator(QStringView plain)
{
    static const std::array separators{
        Pattern(uR"(((?<!\s)\h*\n\h++[-*+]\h+)\S)"_s),
        Pattern(uR"(\S(\s+(?:[—–]|--?)\s+|(?<=\w)—{1,2}(?=\w))\S)"_s),
        Pattern(uR"(\S(,?\s+(?:because|porque|parce que|weil|потому что)\s+(?!of\b)|，?因为)\S)"_s),
        Pattern(uR"(\S(\s+(?:→|->|=>|⇒)\s+)\S)"_s),
        Pattern(uR"(\A\*\*[^*\n]+(?|\*\*([:：]\s*)|[.:：]\*\*(\s+))\S)"_s),
        Pattern(uR"([^\s(]((?:\s+\(|（))(?:[^()（）]++|\([^()]*+\))++[)）][.。]?\z)"_s),
    };
    for (const Pattern &pattern : separators) {
        if (const QRegularExpressionMatch match = pattern.find(plain); match.hasMatch())
            return rangeOf(match, 1);
    }
    return std::nullopt;
}

Field fieldAfter(QStringView plain, FieldRole role, Range separator, qsizetype end)
{
    static const Pattern closing(uR"([)）][.。]?\z)"_s);
    Field field{role, {separator.end, std::max(separator.end, end)}, {separator.start, std::max(separator.end, end)}};
    if (separator.of(plain).contains(u'(') || separator.of(plain).contains(u'（')) {
        if (const QRegularExpressionMatch match = closing.find(field.value.of(plain)); match.hasMatch())
            field.value.end -= match.capturedLength();
    }
    return field;
}

} // namespace

QList<Field> splitFields(QStringView content, Concept meaning)
{
    const QList<FieldRole> roles = rolesOf(meaning);
    const Range all{0, content.size()};
    // Nobody fills in a form with a page of text.
    if (roles.size() == 1 || content.size() > 20'000)
        return {{FieldRole::Lead, all, all}};

    const QString plain = splittable(content);
    QList<FieldLabel> labels = findLabels(plain, roles);
    const qsizetype leadStart = endOfLeadingLabel(plain, FieldRole::Lead);
    for (qsizetype i = 0; i < labels.size(); ++i) {
        // An empty value leaves one space for two separators to claim.
        Range &separator = labels[i].separator;
        separator.start = std::max(separator.start, i == 0 ? leadStart : labels[i - 1].separator.end);
        separator.end = std::max(separator.start, separator.end);
    }
    const auto endBefore = [&](qsizetype label) {
        return label < labels.size() ? labels[label].separator.start : all.end;
    };

    if (!isOptional(roles[1]) && std::ranges::find(labels, roles[1], &FieldLabel::role) == labels.end()) {
        if (const std::optional<Range> separator = findSeparator(Range{leadStart, endBefore(0)}.of(plain)))
            labels.prepend({roles[1], separator->shifted(leadStart), false});
    }
    QList<Field> fields{{FieldRole::Lead, {leadStart, endBefore(0)}, {0, endBefore(0)}}};
    for (qsizetype i = 0; i < labels.size(); ++i)
        fields += fieldAfter(plain, labels[i].role, labels[i].separator, endBefore(i + 1));
    return fields;
}

QStringView fieldValue(QStringView content, Concept meaning, FieldRole role)
{
    for (const Field &field : splitFields(content, meaning)) {
        if (field.role == role)
            return field.value.of(content).trimmed();
    }
    return {};
}

bool startsWithFieldLabel(QStringView content, Concept meaning)
{
    // In a list of loops or actions, "Done: …" or "Blocked: …" is an entry of its own.
    if (meaning != Concept::Decisions && meaning != Concept::DeadEnds)
        return false;
    return std::ranges::any_of(rolesOf(meaning).sliced(1),
                               [&](FieldRole role) { return endOfLeadingLabel(content.left(60), role) > 0; });
}

std::optional<LabelledValue> labelledValueOf(QStringView content)
{
    static const Pattern labelled(
        uR"((?:\*\*|__|[*_`])?(\w[^:：*`\n]{0,40}?)(?:\*\*|__|[*_`])?(?:：|:(?=[\s*_]|\z))(?:\*\*|__|[*_](?=\s))?\h*)"_s);
    const QRegularExpressionMatch match = labelled.atStartOf(content);
    if (!match.hasMatch())
        return std::nullopt;
    return LabelledValue{rangeOf(match, 1), {match.capturedEnd(), content.size()}};
}

} // namespace capsule
