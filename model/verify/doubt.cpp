#include "model/verify/doubt.h"

#include "model/base/tr.h"

#include <utility>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString placeOfEvidence(const Evidence &evidence)
{
    return evidence.line > 0 ? u"%1:%2"_s.arg(evidence.path).arg(evidence.line) : evidence.path;
}

QString findingOf(const Doubt &doubt)
{
    const QString &subject = doubt.subject;
    const Evidence &evidence = doubt.evidence;
    switch (doubt.reason) {
    case Doubt::Reason::Appeared:
        if (evidence.line == 0)
            return Tr::tr("%1 did not exist when this was written, and does now.").arg(subject);
        return Tr::tr("%1 was not there when this was written, and is now in %2.")
            .arg(subject, placeOfEvidence(evidence));
    case Doubt::Reason::AlreadyThere:
        return Tr::tr("%1 is already defined in %2.").arg(subject, placeOfEvidence(evidence));
    case Doubt::Reason::RemovedAsPlanned:
        return Tr::tr("%1 has been removed since this was written.").arg(subject);
    case Doubt::Reason::CommitDescribesIt:
        return Tr::tr("A later commit describes this, with the words %1.").arg(evidence.sharedWords.join(", "_L1));
    case Doubt::Reason::CommitNamesTask:
        return Tr::tr("A later commit names %1.").arg(subject);
    case Doubt::Reason::PathDeleted:
        return Tr::tr("%1 no longer exists.").arg(subject);
    case Doubt::Reason::PathRenamed:
        return Tr::tr("%1 is now %2.").arg(subject, doubt.replacement);
    case Doubt::Reason::PathNeverSeen:
        return Tr::tr("%1 does not exist, and was not in git when this was written.").arg(subject);
    case Doubt::Reason::NameGone:
        return Tr::tr("%1 was in %2 when this was written, and is in no code now.").arg(subject, evidence.path);
    case Doubt::Reason::CommandGone:
        return Tr::tr("%1 no longer defines “%2”.").arg(evidence.path, subject);
    case Doubt::Reason::CommandNeverSeen:
        return Tr::tr("%1 does not define “%2”.").arg(evidence.path, subject);
    case Doubt::Reason::LineMoved:
        return Tr::tr("What stood at %1 is now at line %2.").arg(subject, QString::number(evidence.line));
    case Doubt::Reason::LineRewritten:
        return Tr::tr("What stood at %1 has been rewritten or removed.").arg(subject);
    case Doubt::Reason::VersionDiffers:
        return Tr::tr("%1 has %2, not %3.").arg(evidence.path, doubt.replacement, subject);
    case Doubt::Reason::Committed:
        return Tr::tr("That work has been committed.");
    case Doubt::Reason::Pushed:
        return Tr::tr("This very statement has been pushed, and so has the work before it.");
    case Doubt::Reason::Merged:
        return Tr::tr("%1 has been merged.").arg(subject);
    case Doubt::Reason::NewerCommit:
        return Tr::tr("%1 is no longer the latest commit.").arg(subject);
    }
    std::unreachable();
}

} // namespace

Doubt::Kind Doubt::kind() const
{
    switch (reason) {
    case Reason::Appeared:
    case Reason::AlreadyThere:
    case Reason::RemovedAsPlanned:
    case Reason::CommitDescribesIt:
    case Reason::CommitNamesTask:
        return Kind::ProbablyDone;
    case Reason::PathDeleted:
    case Reason::PathRenamed:
        return Kind::PathMissing;
    case Reason::PathNeverSeen:
        return Kind::PathUnknown;
    case Reason::NameGone:
        return Kind::NameGone;
    case Reason::CommandGone:
    case Reason::CommandNeverSeen:
        return Kind::CommandMissing;
    case Reason::LineMoved:
    case Reason::LineRewritten:
        return Kind::LineMoved;
    case Reason::VersionDiffers:
        return Kind::VersionStale;
    case Reason::Committed:
    case Reason::Pushed:
    case Reason::Merged:
    case Reason::NewerCommit:
        return Kind::StatusStale;
    }
    std::unreachable();
}

Range Doubt::rangeIn(const Statement &statement) const
{
    return claim >= 0 && claim < statement.claims.size() ? statement.claims[claim].range : statement.content;
}

QString Doubt::title() const
{
    switch (kind()) {
    case Kind::ProbablyDone:
        return isHint ? Tr::tr("Perhaps done") : Tr::tr("Probably done");
    case Kind::PathMissing:
        return reason == Reason::PathRenamed ? Tr::tr("File has moved") : Tr::tr("File is gone");
    case Kind::NameGone:
        return Tr::tr("Name is gone");
    case Kind::CommandMissing:
        return Tr::tr("Command is missing");
    case Kind::LineMoved:
        return Tr::tr("Line has moved");
    case Kind::VersionStale:
        return Tr::tr("Version has changed");
    case Kind::StatusStale:
        return Tr::tr("Status has changed");
    case Kind::PathUnknown:
        return Tr::tr("Unknown path");
    }
    std::unreachable();
}

QString Doubt::summary() const
{
    return findingOf(*this);
}

QString Doubt::message() const
{
    if (evidence.commit.id.isEmpty())
        return findingOf(*this);
    return findingOf(*this) + u' '
        + Tr::tr("See %1, “%2”.").arg(git::shortId(evidence.commit.id), evidence.commit.subject);
}

} // namespace capsule
