#pragma once

#include "model/canon/canon.h"
#include "model/canon/gist.h"

namespace capsule {

/// Where a rule stands in the canon.
struct RulePlace {
    QString path;
    ItemRef item;
    qsizetype line = 0;
    QString text;
    Range range; ///< Of the text in its file.
    bool isReplaceable = false; ///< Not if another tool manages it, or it is only part of an item.
};

/// A rule in the canon that says the same as a new one, or nearly, or the opposite.
struct Overlap : RulePlace {
    enum class Kind { Duplicate, Close, Contradiction };

    Kind kind = Kind::Close;
};

struct CanonRule : RulePlace {
    Gist gist;
    QString key; ///< The same for two rules that differ only in dress. Empty if what stands above reverses it.
    QStringList loadedBy; ///< The agents that read as far as this rule.
    QStringList loadedAtStartBy;
};

/// The rules of some canon files, ready to be compared with many new ones.
class CanonRules {
public:
    explicit CanonRules(const QList<CanonFile> &files);
    CanonRules() = default;

    void addFile(const CanonFile &file);
    void addRule(const CanonRule &rule);
    /// Takes a rule out of all further comparisons.
    void forget(const RulePlace &place);

    /// In the order of loading.
    const QList<CanonRule> &all() const { return m_rules; }
    QList<CanonRule> copiesOf(const QString &rule) const;
    /// A copy, if each of the agents loads one at every start.
    std::optional<Overlap> duplicateOf(const QString &rule, const QStringList &agents) const;
    /// The indexes in all() of the rules that share a telling word with a gist, in order.
    QList<qsizetype> relatedTo(const Gist &gist) const;
    /// The nearest of the rules that `counts`, if it is near enough.
    std::optional<Overlap> nearestTo(const Gist &gist, const std::function<bool(const CanonRule &)> &counts = {}) const;

private:
    QList<CanonRule> m_rules;
    QHash<QString, QList<qsizetype>> m_byKey;
    QHash<size_t, QList<qsizetype>> m_byTerm;
};

/// "CLAUDE.md:12", if every agent in use loads the rule. Else empty.
QString placeOfCopy(const QString &rule, const CanonRules &rules, const Canon &canon);

/// Case, emphasis, backticks and a full stop do not make a new rule. Other marks do: "a < b" is not "a > b".
QString ruleKey(const QString &rule);

} // namespace capsule
