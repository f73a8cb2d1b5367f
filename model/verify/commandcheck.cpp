#include "model/verify/inquiry.h"

#include "model/claims/wordlists.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// Where a manifest, makefile or justfile defines a command, or -1.
qsizetype offsetOfCommand(const QString &text, const Claim &command)
{
    if (!text.contains(command.subject))
        return -1;
    if (command.value == "npm"_L1) {
        QJsonParseError error;
        const QJsonObject manifest = QJsonDocument::fromJson(text.toUtf8(), &error).object();
        const bool isScript =
            error.error != QJsonParseError::NoError || manifest["scripts"_L1].toObject().contains(command.subject);
        return isScript
            ? text.indexOf(u'"' + command.subject + u'"', std::max<qsizetype>(0, text.indexOf(R"("scripts")"_L1)))
            : -1;
    }
    const QString pattern = command.value == "make"_L1 ? uR"(^(?!\.PHONY)(?:[^\s:#=]+ +)*%1(?: +[^\s:=]+)* *:(?!=))"_s
                                                       : uR"(^(?:@?%1(?: [^\n]*)?:(?!=)|alias +%1 *:=|mod +%1\b))"_s;
    return text.indexOf(QRegularExpression(pattern.arg(QRegularExpression::escape(command.subject)),
                                           QRegularExpression::MultilineOption));
}

/// With a pattern rule, an include or a computed name, a makefile has more targets than it shows.
bool mayHideTargets(const QString &text)
{
    static const QRegularExpression hidden(uR"(^(?:-?include |import |%\s*:|[^\s#=:]*[%$][^\n=:]*:(?!=)))"_s,
                                           QRegularExpression::MultilineOption);
    return text.contains(hidden);
}

bool reportIfDefinedAt(Inquiry &inquiry, const Claim &claim, const QString &commit)
{
    const Result<Interval> changed = inquiry.changes().since(commit);
    if (!changed) {
        inquiry.noteUnknown(changed.error().message);
        return false;
    }
    for (const git::FileChange &file : *changed) {
        if (file.before.isEmpty() || runnerOf(file.path) != claim.value)
            continue;
        const Result<QString> text = manifestText(inquiry.sources, commit, file.path);
        if (!text)
            inquiry.noteUnknown(text.error().message);
        const qsizetype offset = text ? offsetOfCommand(*text, claim) : -1;
        if (offset < 0)
            continue;
        Evidence evidence = evidenceAt(file.path, *text, offset);
        evidence.isLineRemoved = true;
        evidence.commit = inquiry.changes().commitThatMade(commit, file.path, [&](const QByteArray &source) {
            return offsetOfCommand(QString::fromUtf8(source), claim) < 0;
        });
        Doubt doubt = inquiry.doubtAbout(claim, Doubt::Reason::CommandGone, evidence);
        const QString now = manifestText(inquiry.sources, {}, file.path).value_or(QString());
        doubt.isHint = claim.value != "npm"_L1 && mayHideTargets(now) && now.contains(claim.subject);
        inquiry.report(doubt);
        return true;
    }
    return false;
}

} // namespace

void checkCommand(Inquiry &inquiry, const Claim &claim)
{
    if (claim.stance != Claim::Stance::Exists)
        return;
    QString nearest;
    bool isAllShown = true;
    for (const QString &path : buildFilesNow(inquiry.sources)) {
        if (runnerOf(path) != claim.value)
            continue;
        const Result<QString> text = manifestText(inquiry.sources, {}, path);
        if (!text) {
            inquiry.noteUnknown(text.error().message);
            return;
        }
        if (offsetOfCommand(*text, claim) >= 0) {
            inquiry.noteUnchanged();
            return;
        }
        isAllShown &= claim.value == "npm"_L1 || !mayHideTargets(*text);
        if (nearest.isEmpty())
            nearest = path;
    }
    for (const QString &commit : inquiry.baselines()) {
        if (reportIfDefinedAt(inquiry, claim, commit))
            return;
    }
    // It may be another project's command.
    if (claim.isExplicit && isAllShown && !nearest.isEmpty() && !inquiry.statement.isOpenWork()
        && !inquiry.origin.isConfirmed) {
        Doubt doubt = inquiry.doubtAbout(claim, Doubt::Reason::CommandNeverSeen, {.path = nearest});
        doubt.isHint = true;
        inquiry.report(doubt);
    }
}

} // namespace capsule::verify
