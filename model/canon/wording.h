#pragma once

#include <QHash>
#include <QSet>
#include <QString>

// How standing rules are worded, from resources/rules.json.

namespace capsule {

enum class Firmness {
    None,
    Mild, ///< A command, or a word such as "only" or "should": a rule only in the right company.
    Firm, ///< "Never …", "must".
};

Firmness firmnessOf(QStringView text);
/// Whether it starts in a way that only a rule does: "Never …", "From now on …".
bool opensAsRule(QStringView text);
/// Whether a text speaks of the moment: "for now", "not yet", "Fixed …".
bool isPassing(QStringView text);
/// Whether a heading is that of a plan or of its acceptance, whose "must" ends with the task.
bool namesOneTask(QStringView heading);

struct RuleWords {
    QSet<QString> idle;
    QList<QStringList> synonyms;
    QList<QStringList> rivals; ///< A project picks one of each.
};

const RuleWords &ruleWords();

} // namespace capsule
