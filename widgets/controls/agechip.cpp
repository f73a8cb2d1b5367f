#include "widgets/controls/agechip.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isAlarming(const Age &age, Concept meaning)
{
    constexpr int stuckAfter = 3;
    return (meaning == Concept::Deltas && age.versions > 1)
        || (meaning == Concept::OpenLoops && age.unchanged >= stuckAfter);
}

QString describeAge(const Age &age, Concept meaning)
{
    const QString count =
        QString::number(meaning == Concept::Deltas ? age.versions : age.unchanged) + (age.isAtLeast ? "+"_L1 : ""_L1);
    if (meaning == Concept::Deltas)
        return isAlarming(age, meaning) ? Tr::tr("%1 versions old").arg(count) : Tr::tr("new");
    if (isAlarming(age, meaning))
        return Tr::tr("unchanged for %1 versions").arg(count);
    if (!age.since)
        return {};
    return (age.isAtLeast ? Tr::tr("since %1 or before") : Tr::tr("since %1")).arg(dayOf(age.since->commit.date));
}

} // namespace

void showAgeOn(Button *chip, const std::optional<Age> &age, Concept meaning)
{
    chip->setText(age ? withoutMnemonic(describeAge(*age, meaning)) : QString());
    chip->setToolTip(age && age->since ? plainToolTip(age->since->label() + u" · "_s + dayOf(age->since->commit.date))
                                       : QString());
    chip->setLook(age && isAlarming(*age, meaning) ? Button::Look::AlarmChip : Button::Look::Chip);
}

} // namespace capsule
