#pragma once

#include "model/migration/opentargets.h"

namespace capsule {

/// Decides one move after the other: whether the canon has the rule, and if not, where it goes.
/// All that it is given must outlive it.
class MovePlanner {
public:
    MovePlanner(const Outline &source, const Canon &canon, OpenTargets &targets, const KnownSecrets &secrets);

    Outcome plan(const Move &move);
    Outcome refuse(const Move &move, const Error &cause) const;

    const QList<Passage> &leaving() const { return m_leaving; }
    /// What takes the place of the decisions that became records.
    Edits pointers() const { return m_pointers.values(); }
    const QList<DiskFile> &reliedOn() const { return m_reliedOn; }
    const QStringList &warnings() const { return m_warnings; }

private:
    Outcome describe(const Move &move) const;
    QString adapted(const QString &text, const QString &target) const;
    Result<> checkMayLeave(Passage passage) const;
    Result<TargetFile *> openTarget(const QString &path, const Move &move);

    Result<> planRule(const Move &move, Outcome &outcome);
    Result<> planSection(const Move &move, Outcome &outcome);
    Result<> planRecord(const Move &move, Outcome &outcome);
    Result<> write(const Move &move, Outcome &outcome, TargetFile &target, const Gist &gist);

    void compareWithCanon(const Move &move, Outcome &outcome, const TargetFile *target, const Gist &gist);
    bool isHeldAlready(ItemRef ref, const TargetFile &target, Outcome &outcome);
    Overlap shown(Overlap overlap);
    void relyOn(const QString &path);
    void noteLeaving(const Move &move, const Outcome &outcome);

    const Outline &m_source;
    const Canon &m_canon;
    OpenTargets &m_targets;
    const KnownSecrets &m_secrets;
    const CanonFile *m_sourceInCanon;
    QStringList m_audience; ///< The agents that must find a rule in the canon before it may go from the source.
    CanonRules m_rules;
    QHash<QString, CanonFile> m_compared; ///< The files of m_rules, by path.
    QHash<QString, MaskedText> m_maskedTexts;
    QList<Passage> m_leaving;
    QMap<ItemRef, Edit> m_pointers;
    QList<DiskFile> m_reliedOn;
    QStringList m_warnings;
    int m_recordCount = 0;
};

} // namespace capsule
