#include "model/base/tr.h"
#include "model/lint/rulecontext.h"
#include "model/secrets/personaldetails.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

// What no file should hold, besides secrets.

namespace capsule {
namespace {

void checkConflictMarkers(RuleContext &context)
{
    static const Pattern marker(uR"(^(?:<{7}|>{7})(?: .*)?$)"_s);
    const QString prose = withoutFences(context.outline.text);
    bool isOpen = false;
    for (const QRegularExpressionMatch &match : marker.findAll(prose)) {
        const bool opens = match.capturedView().startsWith(u'<');
        if (!std::exchange(isOpen, opens) || opens) {
            context.report({Rule::ConflictMarker, rangeOf(match), Tr::tr("Merge markers are left in"),
                            Tr::tr("Keep the side that is true now, and delete the marker lines.")});
        }
    }
}

void checkSettings(RuleContext &context)
{
    const auto report = [&](const QString &message) {
        context.report({.rule = Rule::SettingsInvalid,
                        .range = context.top(),
                        .title = Tr::tr("Project settings have a fault"),
                        .message = message,
                        .fixes = {{Tr::tr("Open .capsule.json"), Fix::Action::OpenFile}},
                        .otherFile = context.project.settingsPath()});
    };
    if (!context.project.settingsError.isEmpty())
        report(context.project.settingsError + u' ' + Tr::tr("The defaults apply until it is mended."));
    QStringList ids = context.project.settings.severities.keys();
    ids.sort();
    for (const QString &id : std::as_const(ids)) {
        if (!ruleFromId(id))
            report(Tr::tr(".capsule.json sets a severity for “%1”, which is not a rule.").arg(id));
    }
}

} // namespace

void checkSafety(RuleContext &context)
{
    checkConflictMarkers(context);
    checkSettings(context);
    for (const PersonalDetail &detail : findPersonalDetails(context.outline.text)) {
        context.report({Rule::PersonalDetail,
                        detail.range,
                        Tr::tr("Personal: %1").arg(detail.kind),
                        Tr::tr("This is a personal detail (%1), and the file is shared. Leave it out, or name a role.")
                            .arg(detail.kind),
                        {replacementFix(Tr::tr("Redact"), {detail.range, detail.replacement})}});
    }
}

} // namespace capsule
