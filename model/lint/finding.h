#pragma once

#include "model/outline/fields.h"
#include "model/project/project.h"
#include "model/secrets/masked.h"
#include "model/verify/doubt.h"

namespace capsule {

/// Scripts rely on the ids of these, so none is ever renamed.
enum class Rule {
    Secret,
    ConflictMarker,
    PersonalDetail,
    SectionMissing,
    SectionDuplicate,
    SectionEmpty,
    Placeholder,
    TooLong,
    AppendedLog,
    AnchorMissing,
    AnchorStale,
    AnchorContradicted,
    BranchMissing,
    BranchMismatch,
    PathMissing,
    PathUnknown,
    ProbablyDone,
    NameGone,
    CommandMissing,
    LineMoved,
    VersionStale,
    StatusStale,
    Uncommitted,
    SeveralCapsules,
    MissionSentence,
    DecisionReason,
    DeferredReason,
    LoopVague,
    DeadEndEvidence,
    DeltaOverdue,
    DeltaLanded,
    RuleOutsideDeltas,
    NextVague,
    Redirect,
    FalseStatus,
    Narrative,
    Apology,
    RawLog,
    VerifiedEvidence,
    NextSingle,
    MetadataField,
    DecisionLength,
    AuthorizationCarried,
    CanonUnnoted,
    CounterFormat,
    ChainInstruction,
    CounterLimit,
    WorkingTree,
    MemoryTransient,
    MemoryDuplicate,
    ImportMissing,
    CanonDuplicate,
    CanonConflict,
    CanonCut,
    SettingsInvalid,
};

QList<Rule> allRules();
QString idOf(Rule rule);
std::optional<Rule> ruleFromId(QStringView id);
/// The project's setting, else the format's, else the rule's own. Nothing changes that of Rule::Secret.
Severity severityOf(Rule rule, const Format &format, const ProjectSettings &settings);

struct Fix {
    /// What the fix takes beyond its edits.
    enum class Action {
        Edit,
        Redact,
        DismissSecret,
        AnchorToHead,
        FillFromGit,
        CatchUp,
        StillTrue,
        Migrate,
        Triage,
        StartNextFile,
        OpenFile,
    };

    QString label;
    Action action = Action::Edit;
    /// Made only when the fix is chosen, from the outline that the finding is about.
    std::function<Edits(const Outline &)> edits;
};

struct Finding {
    Rule rule = Rule::Secret;
    Range range;
    QString title; ///< A few words, for a list.
    QString message; ///< What to write instead.
    QList<Fix> fixes;
    std::optional<FieldRole> field; ///< The field of the form that it asks to be filled.
    std::optional<Concept> subject; ///< The kind of section that it is about, where that is not the one it is in.
    std::optional<Secret> secret;
    QString otherFile; ///< Set if it is about a file beside the capsule; the message gives the line.
    /// Set if it is about a statement that git speaks against.
    std::optional<Masked<Evidence>> evidence;
    Severity severity = Severity::Off;
};

} // namespace capsule
