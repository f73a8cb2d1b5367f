#include "model/document/inspector.h"

#include "model/formats/formats.h"
#include "model/lint/report.h"
#include "model/project/companions.h"
#include "model/project/discovery.h"

#include <QFileInfo>
#include <QSet>

using namespace std::chrono_literals;

namespace capsule {
namespace {

std::optional<QString> committedText(const Surroundings *surroundings)
{
    if (!surroundings || surroundings->repo.lineage.entries().isEmpty())
        return std::nullopt;
    const Lineage::Entry &newest = surroundings->repo.lineage.entries().first();
    return newest.version.source == Version::Source::Commit ? std::optional(newest.outline.text) : std::nullopt;
}

Inspection inspect(const QString &text, const Reading &reading, const Project &project,
                   const Surroundings *surroundings, const QSet<QString> &writtenOutside)
{
    if (text.size() > Document::largestOutlined) {
        Inspection plain{.outline = {.text = text, .lines = Lines(text), .reading = reading, .sections = {Section()}}};
        plain.findings = lintSecrets(text, project, surroundings);
        plain.fill = fillOf(plain.outline, project.settings.screen);
        return plain;
    }
    const Outline outline = parseOutline(text, reading);
    const Ages ages = surroundings ? surroundings->repo.lineage.agesIn(outline) : Ages();
    const QList<Finding> findings = lint(outline, project, surroundings, ages);
    return {outline,
            findings,
            answerChecklist(outline, project, findings, surroundings),
            ages,
            fillOf(outline, project.settings.screen),
            FactsQuery(outline),
            surroundings
                ? reviewOf(outline, surroundings->repo.statements, KnownSecrets(project.settings.dismissed, {text}))
                : Review(),
            changedLinesOf(text, committedText(surroundings), writtenOutside)};
}

/// Each takes one of the system's watches, and the GUI thread a look at the disk.
constexpr qsizetype mostFollowedPlaces = 1000;

QHash<QString, bool> lookForNamedFiles(const Project &project, const Outline &outline)
{
    // Those that are there come first: a file that goes matters more than one that comes.
    QStringList places = namedPlaces(project, outline);
    const auto absent = std::ranges::stable_partition(places, qOverload<const QString &>(&QFileInfo::exists));
    QHash<QString, bool> files;
    for (qsizetype i = 0; i < std::min(places.size(), mostFollowedPlaces); ++i)
        files.insert(places[i], i < places.size() - std::ssize(absent));
    return files;
}

struct Verified {
    QHash<QString, bool> namedFiles;
    std::shared_ptr<const Surroundings> surroundings;
};

} // namespace

Inspector::Inspector(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_inspection{.outline = parseOutline({})}
    , m_typingPause(this)
    , m_verifyDelay(this)
    , m_repositoryWatcher(this)
    , m_namedFilesWatcher(this)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150ms);
    connect(&m_typingPause, &QTimer::timeout, this, &Inspector::inspectSoon);
    m_verifyDelay.setSingleShot(true);
    m_verifyDelay.setInterval(300ms);
    connect(&m_verifyDelay, &QTimer::timeout, this, &Inspector::verifyEditedStatements);
    connect(&m_repositoryWatcher, &PathWatcher::touched, this, &Inspector::verify);
    connect(&m_namedFilesWatcher, &PathWatcher::touched, this, &Inspector::verifyIfFilesCameOrWent);
    connect(&document, &Document::textChanged, this, &Inspector::followText);
    connect(&document, &Document::contextChanged, this, [this] {
        inspectSoon();
        verify();
    });
    connect(&document, &Document::changedOutside, this, [this](Document::OutsideChange change, const QString &before) {
        if (change != Document::OutsideChange::Reloaded && change != Document::OutsideChange::Merged)
            return;
        m_writtenOutside = m_document.isLarge() ? QSet<QString>() : linesWrittenBetween(before, m_document.text());
        inspectSoon();
    });
    connect(&document, &Document::saved, this, [this] {
        if (!std::exchange(m_writtenOutside, {}).isEmpty())
            inspectSoon();
    });
    // Verifying follows the first findings, so that one core stays free to draw the window.
    inspectSoon();
}

bool Inspector::isCurrent() const
{
    return m_inspection.outline.text == m_document.text();
}

const Inspection &Inspector::currentInspection()
{
    if (m_inspecting.isRunning() || m_typingPause.isActive()) {
        m_typingPause.stop();
        m_inspecting.cancel();
        m_isStale = false;
        publish(inspect(m_document.text(), m_document.reading(), m_document.project(), m_surroundings.get(),
                        m_writtenOutside));
    }
    return m_inspection;
}

std::optional<Verdict> Inspector::verdict() const
{
    if (!m_surroundings || m_surroundings->repo.query.anchor != m_inspection.query.anchor)
        return std::nullopt;
    return shownVerdict(m_surroundings->repo, m_document.project());
}

// The findings of a long text would be stale before they came, and only take a core from the typing.
void Inspector::followText()
{
    constexpr qsizetype longestFollowed = 400'000;
    if (m_document.text().size() > longestFollowed)
        m_typingPause.start();
    else
        inspectSoon();
}

// One inspection runs at a time, so that fast typing in a long file does not pile them up.
void Inspector::inspectSoon()
{
    m_isStale = m_inspecting.isRunning();
    if (m_isStale)
        return;
    m_inspecting.start(
        [text = m_document.text(), reading = m_document.reading(), project = m_document.project(),
         surroundings = m_surroundings, outside = m_writtenOutside](const Job::Ticket &) {
            return inspect(text, reading, project, surroundings.get(), outside);
        },
        [this](const Inspection &inspection) {
            if (m_isStale)
                inspectSoon();
            if (inspection.outline.text == m_document.text())
                publish(inspection);
        });
}

void Inspector::publish(const Inspection &inspection)
{
    m_inspection = inspection;
    // A verification that is under way ends in another inspection.
    if (!m_verifying.isRunning()) {
        if (!m_surroundings || inspection.query.anchor != m_asked.anchor)
            verify();
        else if (inspection.query != m_asked)
            m_verifyDelay.start();
    }
    emit inspected();
}

void Inspector::verify()
{
    m_verifyDelay.stop();
    // Were each request to start it anew, a long verification would never end in a busy repository.
    m_verifiesAgain = m_verifying.isRunning() && m_verifiedPath == m_document.path();
    if (m_verifiesAgain)
        return;
    m_verifiedPath = m_document.path();
    m_verifying.start(
        [text = m_document.isLarge() ? QString() : m_document.text(), reading = m_document.reading(),
         project = m_document.project(),
         previous = m_surroundings ? m_surroundings->repo.statements : Verification()](const Job::Ticket &cancelled) {
            const Outline outline = parseOutline(text, reading);
            const QHash<QString, bool> namedFiles = lookForNamedFiles(project, outline);
            auto surroundings = std::make_shared<Surroundings>(
                gatherSurroundings(project, outline, versionsForAges, cancelled, previous));
            surroundings->readWithIt = companionsOf(reading.path) + memoriesOf(surroundings->canon.folder);
            surroundings->readWithIt.removeAll(reading.path);
            surroundings->candidates = candidatesIn(surroundings->canon.folder);
            surroundings->candidates.removeAll(reading.path);
            return Verified{namedFiles, surroundings};
        },
        [this](const Verified &verified) { takeIn(verified.surroundings, verified.namedFiles); });
}

void Inspector::verifyEditedStatements()
{
    const FactsQuery &query = m_inspection.query;
    if (m_verifying.isRunning() || query.anchor != m_asked.anchor || query.branches != m_asked.branches) {
        verify();
        return;
    }
    m_verifying.start(
        [outline = m_inspection.outline, project = m_document.project(),
         known = m_surroundings](const Job::Ticket &cancelled) {
            const QHash<QString, bool> namedFiles = lookForNamedFiles(project, outline);
            auto surroundings = std::make_shared<Surroundings>(*known);
            surroundings->repo = withStatementsChecked(known->repo, project, outline, cancelled);
            return Verified{namedFiles, surroundings};
        },
        [this](const Verified &verified) { takeIn(verified.surroundings, verified.namedFiles); });
}

void Inspector::takeIn(const std::shared_ptr<const Surroundings> &surroundings, const QHash<QString, bool> &namedFiles)
{
    m_surroundings = surroundings;
    m_asked = surroundings->repo.query;
    m_namedFiles = namedFiles;
    watchSurroundings();
    if (m_verifiesAgain)
        verify();
    else
        verifyIfFilesCameOrWent(); // Before the watch began.
    inspectSoon();
    emit verified();
}

void Inspector::watchSurroundings()
{
    const QString root = m_document.project().root;
    QStringList watched = git::headPaths(git::workTreeOf(root));
    // A watch covers the folder too, and the home folder would fire it all day.
    for (const CanonFile &file : m_surroundings->canon.files)
        watched += isInside(file.path, root) ? QStringList{file.path} : QStringList();
    m_repositoryWatcher.watch(watched);

    // Only the folders above the named files. An edit inside a file is seen when the window gets the focus.
    QSet<QString> folders;
    for (const QString &place : m_namedFiles.keys()) {
        for (qsizetype slash = place.indexOf(u'/', root.size()); slash > 0; slash = place.indexOf(u'/', slash + 1))
            folders += place.first(slash);
    }
    m_namedFilesWatcher.watch(folders.values());
}

void Inspector::verifyIfFilesCameOrWent()
{
    const auto differs = [&](const QString &place) { return QFileInfo::exists(place) != m_namedFiles.value(place); };
    if (std::ranges::any_of(m_namedFiles.keys(), differs))
        verify();
}

} // namespace capsule
