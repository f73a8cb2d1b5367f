#pragma once

#include "model/lint/linter.h"

// What the files of rules share. Not for use outside lint/.

namespace capsule {

class RuleContext {
public:
    RuleContext(const Outline &outline, const Project &project, const Surroundings *surroundings,
                std::optional<Ages> ages);

    bool isOn(Rule rule) const { return m_severities.at(int(rule)) != Severity::Off; }
    /// With the rule's severity, but no more than `most`.
    void report(Finding finding, Severity most = Severity::Error);

    /// Facts that were gathered for another anchor say nothing about this one.
    const RepoFacts *factsForAnchor() const;
    /// Rules about wording stay silent where this is false.
    bool isEnglish(QStringView content) const;
    const Ages &ages();
    /// The first line of an item's content: enough to underline.
    Range headOf(ItemRef ref) const;
    /// The title, or else the first line: where a finding about the whole file goes.
    Range top() const;

    const Outline &outline;
    const Project &project;
    const Surroundings *surroundings;
    const std::optional<Anchor> anchor;
    const QList<ItemRef> entries;
    QList<Finding> findings;

private:
    QList<Severity> m_severities;
    bool m_isForeign;
    std::optional<Ages> m_ages;
};

Fix replacementFix(const QString &label, const Edit &edit);
Fix removalFix(ItemRef ref);

/// Whether a text names something that can be looked up: code, a path, a number, an identifier, a quotation.
bool isConcrete(QStringView content);
qsizetype countSentences(QStringView content);

void checkSafety(RuleContext &context);
void checkStructure(RuleContext &context);
void checkRepository(RuleContext &context);
void checkStatements(RuleContext &context);
void checkItems(RuleContext &context);
void checkDeltas(RuleContext &context);
void checkWording(RuleContext &context);
void checkProtocol(RuleContext &context);
void checkMemory(RuleContext &context);
void checkCanon(RuleContext &context);

} // namespace capsule
