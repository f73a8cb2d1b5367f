#include "model/verify/inquiry.h"

#include "model/base/tr.h"
#include "model/claims/wordlists.h"

#include <algorithm>

namespace capsule::verify {
namespace {

constexpr qsizetype maxTouchedPaths = 5;
constexpr qsizetype maxBuildFiles = 300;

void raiseState(Judgement &judgement, Judgement::State state)
{
    judgement.state = std::max(judgement.state, state);
}

} // namespace

QStringList Inquiry::baselines() const
{
    return origin.then == origin.written ? QStringList{origin.then} : QStringList{origin.written, origin.then};
}

Doubt Inquiry::doubtAbout(const Claim &claim, Doubt::Reason reason, Evidence evidence) const
{
    return {.reason = reason,
            .claim = &claim - statement.claims.constData(),
            .subject = claim.subject,
            .evidence = std::move(evidence)};
}

void Inquiry::noteUnchanged()
{
    raiseState(judgement, Judgement::State::Unchanged);
}

void Inquiry::noteTouched(const QString &path)
{
    raiseState(judgement, Judgement::State::Touched);
    if (judgement.touchedPaths.size() < maxTouchedPaths && !judgement.touchedPaths.contains(path))
        judgement.touchedPaths += path;
}

void Inquiry::noteUnknown(const QString &why)
{
    raiseState(judgement, Judgement::State::Unknown);
    if (judgement.whyUnknown.isEmpty())
        judgement.whyUnknown = why;
}

void Inquiry::report(const Doubt &doubt)
{
    raiseState(judgement, doubt.isHint ? Judgement::State::Touched : Judgement::State::OutOfDate);
    // Each place that has a fix needs its own.
    const auto isRepeat = [&](const Doubt &other) {
        return other.reason == doubt.reason && other.subject == doubt.subject && doubt.replacement.isEmpty();
    };
    if (std::ranges::none_of(judgement.doubts, isRepeat))
        judgement.doubts += doubt;
}

const QStringList &buildFilesNow(Sources &sources)
{
    if (sources.buildFiles)
        return *sources.buildFiles;
    QStringList paths = sources.changes.now().files(sources.changes.repository()).value_or(QStringList());
    paths.removeIf([](const QString &path) { return !isManifest(path) && runnerOf(path).isEmpty(); });
    std::ranges::stable_sort(paths, {}, [](const QString &path) { return path.count(u'/'); });
    if (paths.size() > maxBuildFiles) {
        sources.changes.leaveUnchecked(
            Tr::tr("Only %1 of the project's %n manifest(s) were read.", nullptr, paths.size()).arg(maxBuildFiles));
        paths.resize(maxBuildFiles);
    }
    return sources.buildFiles.emplace(paths);
}

Result<QString> manifestText(Sources &sources, const QString &commit, const QString &path)
{
    if (!sources.manifests.contains(commit + path)) {
        const Result<QByteArray> bytes =
            commit.isEmpty() ? sources.changes.contentNow(path) : sources.changes.contentAt(commit, path);
        sources.manifests.insert(commit + path,
                                 bytes.transform([](const QByteArray &each) { return QString::fromUtf8(each); }));
    }
    return sources.manifests.value(commit + path);
}

Evidence evidenceAt(const QString &path, const QString &text, qsizetype offset)
{
    return {.path = path,
            .line = QStringView(text).first(offset).count(u'\n') + 1,
            .lineText = lineAround(text, offset).of(text).trimmed().toString()};
}

} // namespace capsule::verify
