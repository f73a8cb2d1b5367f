#include "model/verify/inquiry.h"

#include "model/claims/wordlists.h"
#include "model/text/pattern.h"

#include <QVersionNumber>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// Where a file declares a version.
struct Declared {
    QVersionNumber version;
    qsizetype offset = 0;
};

using VersionReader = std::function<std::optional<Declared>(const QString &text)>;

std::optional<Declared> declaredBy(const QRegularExpressionMatch &match)
{
    if (!match.hasMatch())
        return std::nullopt;
    return Declared{QVersionNumber::fromString(match.capturedView(1)), match.capturedStart(1)};
}

/// The one shape fits package.json, Cargo.toml, pyproject.toml, requirements.txt, go.mod, Gemfile and pubspec.yaml.
VersionReader readerOfDependency(const QString &package)
{
    const QRegularExpression dependency(
        uR"((?:^\h*|["'])%1(?:\[[\w,-]*\])?["']?(?:\h*[:=,]\h*(?:\{[^}\n]*?version\h*=\h*)?["']?|\h+|(?=[~>]))[\^~>=v\h]*(\d+(?:\.\d+){0,2}))"_s
            .arg(QRegularExpression::escape(package)),
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return [=](const QString &text) {
        return text.contains(package, Qt::CaseInsensitive) ? declaredBy(dependency.match(text)) : std::nullopt;
    };
}

std::optional<Declared> ownVersionIn(const QString &text)
{
    static const Pattern own(
        uR"((?|(?:^\h*(?:(?:export|const|let|var|pub|static|final)\h+)*|[{,(]\h*)["']?(?:app_?|__)?version(?:__|name)?["']?\h*[:=]\h*["']?v?(\d+\.\d+\.\d+)|)"
        uR"(\Av?(\d+\.\d+\.\d+)\s*\z))"_s);
    return declaredBy(own.find(text));
}

/// "React 18" is wrong at 19. "React 18.2" is only imprecise at 18.3, unless the major version is 0.
bool isSameSeries(const QVersionNumber &stated, const QVersionNumber &declared)
{
    const bool minorCounts = stated.majorVersion() == 0 && stated.segmentCount() > 1;
    return stated.majorVersion() == declared.majorVersion()
        && (!minorCounts || stated.minorVersion() == declared.minorVersion());
}

bool agrees(const QVersionNumber &stated, const QVersionNumber &declared)
{
    return stated.isPrefixOf(declared) || declared.isPrefixOf(stated);
}

/// One file's version, then and now.
struct VersionChange {
    QString path;
    std::optional<Declared> then;
    Declared now;
};

Doubt doubtAboutVersion(Inquiry &inquiry, const Claim &claim, Doubt::Reason reason, const VersionChange &change,
                        const VersionReader &read)
{
    const QVersionNumber stated = QVersionNumber::fromString(claim.value);
    Evidence evidence =
        evidenceAt(change.path, manifestText(inquiry.sources, {}, change.path).value_or(QString()), change.now.offset);
    evidence.commit = inquiry.changes().commitThatMade(inquiry.origin.then, change.path, [&](const QByteArray &source) {
        const std::optional<Declared> declared = read(QString::fromUtf8(source));
        return declared && agrees(stated, declared->version) == (reason == Doubt::Reason::Appeared);
    });
    Doubt doubt = inquiry.doubtAbout(claim, reason, evidence);
    doubt.subject = claim.value;
    if (reason == Doubt::Reason::VersionDiffers)
        doubt.replacement = QVersionNumber(change.now.version.segments().mid(0, stated.segmentCount())).toString();
    return doubt;
}

QList<VersionChange> declaredVersionsIn(Inquiry &inquiry, const QStringList &paths, const VersionReader &read)
{
    QList<VersionChange> changes;
    for (const QString &path : paths) {
        const std::optional<Declared> now = read(manifestText(inquiry.sources, {}, path).value_or(QString()));
        if (!now)
            continue;
        const Result<QString> before = manifestText(inquiry.sources, inquiry.origin.written, path);
        if (before)
            changes.append({path, read(*before), *now});
        else
            inquiry.noteUnknown(before.error().message);
    }
    return changes;
}

/// False if the project has no such dependency.
bool checkDependency(Inquiry &inquiry, const Claim &claim)
{
    const QString package = packageNameOf(claim.subject);
    if (package.size() < 2 || package == "version"_L1 || package == "edition"_L1)
        return false;
    const VersionReader read = readerOfDependency(package);
    const QVersionNumber stated = QVersionNumber::fromString(claim.value);
    QStringList manifests = buildFilesNow(inquiry.sources);
    manifests.removeIf(std::not_fn(isManifest));
    const QList<VersionChange> changes = declaredVersionsIn(inquiry, manifests, read);
    if (changes.isEmpty())
        return false;

    inquiry.noteUnchanged();
    const auto heldThen = [&](const VersionChange &change) {
        return change.then && isSameSeries(stated, change.then->version);
    };
    const auto holdsNow = [&](const VersionChange &change) { return isSameSeries(stated, change.now.version); };
    const auto then = std::ranges::find_if(changes, heldThen);
    const auto now = std::ranges::find_if(changes, holdsNow);
    // A vendored example may bring its own version, while the project keeps the one that it had.
    const bool isOnlyInNewPackage = now != changes.end() && !now->then
        && std::ranges::any_of(changes, [](const VersionChange &change) { return change.then.has_value(); });
    if (then != changes.end() && now == changes.end() && claim.stance == Claim::Stance::Exists) {
        inquiry.report(doubtAboutVersion(inquiry, claim, Doubt::Reason::VersionDiffers, *then, read));
    } else if (then == changes.end() && now != changes.end() && inquiry.statement.isOpenWork() && !isOnlyInNewPackage) {
        Doubt doubt = doubtAboutVersion(inquiry, claim, Doubt::Reason::Appeared, *now, read);
        doubt.subject = claim.subject + u' ' + claim.value;
        inquiry.signs.append({1, doubt});
    } else if (then != changes.end() && then->then->version != then->now.version) {
        inquiry.noteTouched(then->path);
    } else if (then == changes.end() && now == changes.end() && claim.stance == Claim::Stance::Exists
               && !inquiry.origin.isConfirmed) {
        // Wrong from the start, or no version at all, as in "UUID v4".
        Doubt doubt = doubtAboutVersion(inquiry, claim, Doubt::Reason::VersionDiffers, changes.first(), read);
        doubt.isHint = true;
        const bool meetsMinimum = doubt.evidence.lineText.contains(u'>') && stated > changes.first().now.version;
        const bool comparesVersions = std::ranges::count(inquiry.statement.claims, claim.subject, &Claim::subject) > 1;
        if (!meetsMinimum && !comparesVersions)
            inquiry.report(doubt);
    }
    return true;
}

void checkOwnVersion(Inquiry &inquiry, const Claim &claim)
{
    static const Pattern release(uR"(\b(?:bump|releas|publish|tag|ship|cut)\w*)"_s);
    const bool isPlanned = inquiry.statement.isOpenWork() && release.isIn(inquiry.statement.wording);
    const bool isStated = claim.isExplicit && claim.stance == Claim::Stance::Exists;
    if (claim.value.count(u'.') < 2 || (!isPlanned && !isStated))
        return;
    const QVersionNumber stated = QVersionNumber::fromString(claim.value);
    QStringList holders = inquiry.changes().since(inquiry.origin.written).value_or(Interval()).keys();
    holders.removeIf(std::not_fn(mayHoldVersion));
    for (const VersionChange &change : declaredVersionsIn(inquiry, holders.mid(0, 100), ownVersionIn)) {
        if (!change.then || change.then->version == change.now.version)
            continue;
        if (isPlanned && change.then->version < stated && stated <= change.now.version) {
            const Doubt doubt = doubtAboutVersion(inquiry, claim, Doubt::Reason::Appeared, change, ownVersionIn);
            inquiry.signs.append({doubt.evidence.commit.id.isEmpty() ? 0.5 : 1, doubt});
            return;
        }
        if (!isPlanned && change.then->version == stated) {
            inquiry.report(doubtAboutVersion(inquiry, claim, Doubt::Reason::VersionDiffers, change, ownVersionIn));
            return;
        }
    }
}

} // namespace

void checkVersion(Inquiry &inquiry, const Claim &claim)
{
    if (!checkDependency(inquiry, claim))
        checkOwnVersion(inquiry, claim);
}

} // namespace capsule::verify
