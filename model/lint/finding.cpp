#include "model/lint/finding.h"

#include <array>

namespace capsule {
namespace {

struct RuleDefaults {
    const char *id;
    Severity inFormat;
    Severity inFreeform;
};

// A rule that is off in both columns is turned on by the formats that it belongs to.
constexpr auto ruleDefaults = [] {
    using enum Severity;
    return std::to_array<RuleDefaults>({
        {"secret", Error, Error},
        {"conflict-marker", Error, Error},
        {"personal-detail", Warning, Warning},
        {"section-missing", Error, Off},
        {"section-duplicate", Error, Off},
        {"section-empty", Warning, Off},
        {"placeholder", Warning, Warning},
        {"too-long", Warning, Warning},
        {"appended-log", Warning, Warning},
        {"anchor-missing", Warning, Hint},
        {"anchor-stale", Warning, Warning},
        {"anchor-contradicted", Error, Warning},
        {"branch-missing", Warning, Warning},
        {"branch-mismatch", Warning, Warning},
        {"path-missing", Warning, Warning},
        {"path-unknown", Hint, Hint},
        {"probably-done", Warning, Warning},
        {"name-gone", Warning, Warning},
        {"command-missing", Warning, Warning},
        {"line-moved", Warning, Warning},
        {"version-stale", Warning, Warning},
        {"status-stale", Warning, Warning},
        {"uncommitted", Warning, Hint},
        {"several-capsules", Hint, Hint},
        {"mission-sentence", Warning, Off},
        {"decision-reason", Warning, Hint},
        {"deferred-reason", Warning, Hint},
        {"loop-vague", Warning, Hint},
        {"dead-end-evidence", Warning, Hint},
        {"delta-overdue", Error, Warning},
        {"delta-landed", Warning, Warning},
        {"rule-outside-deltas", Hint, Off},
        {"next-vague", Warning, Hint},
        {"redirect", Warning, Warning},
        {"false-status", Warning, Hint},
        {"narrative", Hint, Off},
        {"apology", Hint, Off},
        {"raw-log", Hint, Off},
        {"verified-evidence", Warning, Hint},
        {"next-single", Off, Off},
        {"metadata-field", Off, Off},
        {"decision-length", Off, Off},
        {"authorization-carried", Off, Off},
        {"canon-unnoted", Off, Off},
        {"counter-format", Off, Off},
        {"chain-instruction", Off, Off},
        {"counter-limit", Off, Off},
        {"working-tree", Off, Off},
        {"memory-transient", Off, Off},
        {"memory-duplicate", Off, Off},
        {"import-missing", Warning, Warning},
        {"canon-duplicate", Warning, Warning},
        {"canon-conflict", Warning, Warning},
        {"canon-cut", Warning, Warning},
        {"settings-invalid", Warning, Warning},
    });
}();
static_assert(ruleDefaults.size() == size_t(Rule::SettingsInvalid) + 1);

} // namespace

QList<Rule> allRules()
{
    QList<Rule> rules;
    for (size_t i = 0; i < ruleDefaults.size(); ++i)
        rules += Rule(i);
    return rules;
}

QString idOf(Rule rule)
{
    return ruleDefaults.at(size_t(rule)).id;
}

std::optional<Rule> ruleFromId(QStringView id)
{
    for (const Rule rule : allRules()) {
        if (id == idOf(rule))
            return rule;
    }
    return std::nullopt;
}

Severity severityOf(Rule rule, const Format &format, const ProjectSettings &settings)
{
    if (rule == Rule::Secret)
        return Severity::Error;
    const RuleDefaults &defaults = ruleDefaults.at(size_t(rule));
    const std::optional<Severity> formatsOwn = severityFromId(format.severities.value(defaults.id));
    // A setting regrades a format's own rule only in that format.
    if (!formatsOwn && defaults.inFormat == Severity::Off)
        return Severity::Off;
    return settings.severities.value(
        defaults.id, formatsOwn.value_or(format.isFreeform() ? defaults.inFreeform : defaults.inFormat));
}

} // namespace capsule
