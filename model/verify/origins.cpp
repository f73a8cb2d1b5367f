#include "model/verify/origins.h"

#include "model/base/tr.h"
#include "model/claims/pieces.h"
#include "model/formats/formats.h"
#include "model/storage/files.h"
#include "model/verify/lateness.h"

#include <QFileInfo>

namespace capsule::verify {
namespace {

constexpr qsizetype maxVersionsRead = 200;
constexpr qsizetype maxCharactersRead = 4'000'000;
constexpr qsizetype versionsForMentions = 30;

QString olderThanShallowClone()
{
    return Tr::tr("It may be older than the history of this shallow clone. “git fetch --unshallow” brings the rest.");
}

QString anchorCommitOf(const git::Repository &repository, const Outline &outline)
{
    const std::optional<Anchor> anchor = findAnchor(outline);
    return anchor ? commitOfAnchor(repository, anchor->kind, anchor->value).value_or(QString()) : QString();
}

} // namespace

std::optional<QString> commitOfAnchor(const git::Repository &repository, Anchor::Kind kind, const QString &value)
{
    if (kind == Anchor::Kind::Commit)
        return repository.commitByHash(value);
    return repository.commitByTag(value).or_else(
        [&] { return repository.commitByTag(value.startsWith(u'v') ? value.sliced(1) : u'v' + value); });
}

FilePast::FilePast(const git::Repository &repository, QString path, Reading reading, const git::Cancelled &cancelled)
    : m_path(std::move(path))
    , m_reading(std::move(reading))
{
    // To prove that a file was never committed would take a walk through the whole history.
    if (repository.entryAt(repository.head().id, m_path) || repository.stateOf(m_path) == git::FileState::Modified)
        read(repository, 1, cancelled);
    backdateLateStatements(repository);
}

void FilePast::read(const git::Repository &repository, qsizetype atLeast, const git::Cancelled &cancelled)
{
    const bool isFirstReading = m_versions.isEmpty();
    m_versions.clear();
    qsizetype characters = 0;
    QString whyStopped;
    Reduced older;
    const auto reduce = [&](const QString &blob, const QString &text) {
        const Outline outline = parseOutline(text, m_reading);
        return Reduced{blob, wordingsOf(outline), anchorCommitOf(repository, outline)};
    };
    const auto textOf = [&](const QString &blob) { return blob.isEmpty() ? QString() : repository.text(blob); };
    const auto date = [&](const git::FileRevision &version, const QString &text, const Result<QString> &before) {
        if (m_versions.isEmpty())
            m_statements = statementsOf(parseOutline(text, m_reading));
        const Reduced own = older.blob == version.blob ? older : reduce(version.blob, text);
        // An unreadable version before this one may have held any wording.
        older = before ? reduce(version.previousBlob, *before) : own;
        dateWordings(repository, version, own, older.wordings);
    };
    const auto visit = [&](const git::FileRevision &version) {
        const Result<QString> text = textOf(version.blob);
        const Result<QString> before = textOf(version.previousBlob);
        if (!text || !before)
            whyStopped = (text ? before : text).error().message;
        if (!text || version.blob.isEmpty())
            return false;
        if (isFirstReading)
            date(version, *text, before);
        m_versions.append({version.commit.id, *text});
        characters += text->size();
        m_isAllRead = !before || (version.kind == git::FileRevision::Kind::Added && version.commit.parents.size() < 2);
        if (m_versions.size() == maxVersionsRead || characters > maxCharactersRead) {
            whyStopped =
                Tr::tr("It is older than the %n version(s) of the file that were read.", nullptr, m_versions.size());
            m_isAllRead = true;
        }
        return !m_isAllRead && (hasUndatedStatement() || m_versions.size() < atLeast);
    };
    if (const Result<> walked = repository.walkVersions(m_path, visit, cancelled); !walked)
        whyStopped = walked.error().message;
    for (const QString &wording : std::exchange(m_undated, {}))
        m_origins[wording].whyUnsure = whyStopped;
    if (m_versions.isEmpty() && !whyStopped.isEmpty())
        m_origins.insert({}, {.whyUnsure = whyStopped});
}

void FilePast::dateWordings(const git::Repository &repository, const git::FileRevision &version, const Reduced &text,
                            const QSet<QString> &before)
{
    const QSet<QString> &wordings = text.wordings;
    const QString &anchor = text.anchor;
    if (m_versions.isEmpty()) {
        m_undated = wordings;
        m_undated.remove({});
        m_committedAnchor = anchor;
    }
    const QStringList &parents = version.commit.parents;
    Origin origin{parents.size() == 1 && parents.first() == anchor ? anchor : version.commit.id, version.commit.id,
                  version.commit.id};
    if (parents.isEmpty() && repository.isShallow())
        origin.whyUnsure = olderThanShallowClone();
    m_undated.removeIf([&](const QString &wording) {
        if (!wordings.contains(wording))
            return false;
        m_origins.insert(wording, origin);
        // A merge may have it from its other parent.
        return !before.contains(wording) && parents.size() < 2;
    });
}

bool FilePast::hasUndatedStatement() const
{
    return std::ranges::any_of(m_statements, [&](const Statement &each) { return m_undated.contains(each.wording); });
}

void FilePast::backdateLateStatements(const git::Repository &repository)
{
    QHash<QString, QList<Statement>> byCommit;
    for (const Statement &statement : std::exchange(m_statements, {}))
        byCommit[m_origins.value(statement.wording).committedIn] += statement;
    for (const auto &[commit, statements] : byCommit.asKeyValueRange()) {
        if (const std::optional<QString> before = commitBeforePlannedWork(repository, commit, m_path, statements)) {
            for (const Statement &statement : std::as_const(statements))
                m_origins[statement.wording].then = m_origins[statement.wording].written = *before;
        }
    }
}

std::optional<Origin> FilePast::originOf(const QString &wording) const
{
    // With no version read, the entry for no wording says why.
    const auto found = m_origins.find(m_versions.isEmpty() ? QString() : wording);
    return found == m_origins.end() ? std::nullopt : std::optional(*found);
}

QString FilePast::firstMentionOf(const QString &name, const git::Repository &repository,
                                 const git::Cancelled &cancelled)
{
    const auto firstWithout = [&] {
        return std::ranges::find_if(std::as_const(m_versions),
                                    [&](const Text &version) { return !version.text.contains(name); });
    };
    if (!m_isAllRead && m_versions.size() < versionsForMentions && firstWithout() == m_versions.cend()) {
        read(repository, versionsForMentions, cancelled);
        m_isAllRead = true;
    }
    const auto without = firstWithout();
    return without == m_versions.cbegin() ? QString() : std::prev(without)->commit;
}

Origins::Origins(const git::Repository &repository, const Outline &outline, const FilePast &past,
                 git::Cancelled cancelled)
    : m_repository(repository)
    , m_outline(outline)
    , m_past(past)
    , m_cancelled(std::move(cancelled))
    , m_anchor(anchorCommitOf(repository, outline))
{
}

Origin Origins::of(const Statement &statement, const QString &confirmedAt)
{
    if (const std::optional<QString> commit = m_repository.commitByHash(confirmedAt))
        return {.then = *commit, .written = *commit, .isConfirmed = true};
    if (const std::optional<Origin> origin = m_past.originOf(statement.wording))
        return *origin;
    return ofUncommitted(statement.wording);
}

Origin Origins::ofUncommitted(const QString &wording)
{
    // An anchor that was committed before this was typed says little about what its writer knew.
    if (!m_anchor.isEmpty() && m_past.committedAnchor() != m_anchor)
        return {m_anchor, m_anchor};
    if (!m_saved)
        readDisk();
    if (!m_beforeSaving)
        return {.whyUnsure = m_beforeSaving.error().message};
    const QString written = m_saved->contains(wording) ? m_beforeSaving->id : m_repository.head().id;
    Origin origin{m_anchor.isEmpty() ? written : m_anchor, written};
    const bool isBeforeHistory =
        m_beforeSaving->parents.isEmpty() && m_saved->contains(wording) && m_beforeSaving->date > m_savedAt;
    if (m_repository.isShallow() && (isBeforeHistory || (m_anchor.isEmpty() && findAnchor(m_outline))))
        origin.whyUnsure = olderThanShallowClone();
    return origin;
}

void Origins::readDisk()
{
    const QString &path = m_outline.reading.path;
    const Result<DiskFile> disk = readExisting(path).and_then(ifOutlinable);
    const QString text = disk ? disk->file.text() : QString();
    m_saved = wordingsOf(text == m_outline.text ? m_outline : parseOutline(text, m_outline.reading));
    m_savedAt = QFileInfo(path).lastModified();
    if (disk)
        m_beforeSaving = m_repository.lastCommitBy(m_savedAt, m_cancelled);
}

} // namespace capsule::verify
