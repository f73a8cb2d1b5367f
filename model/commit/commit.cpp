#include "model/commit/commit.h"

#include "model/base/tr.h"
#include "model/commit/commitindex.h"

#include <QDir>
#include <QThread>

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace capsule {
namespace {

/// Git itself ends with 128 when it gives up.
constexpr int statusOfRejection = 1;

Result<> checkAsPreviewed(const CommitRequest &request, const git::Repository &repository)
{
    if (repository.head().id != request.head)
        return failure(Tr::tr("Another commit was made in the meantime. Look at the changes again."));
    for (const CommitFile &file : request.files) {
        const Result<DiskFile> disk = readExisting(file.path);
        if (!disk)
            return std::unexpected(disk.error());
        if (disk->file.text() != file.text)
            return failure(Tr::tr("%1 was changed in the meantime. Look at the changes again.").arg(file.name));
        if (Result<> clean = checkClean(file.name, file.text, request.project.settings.dismissed); !clean)
            return clean;
    }
    return checkClean(Tr::tr("The message"), request.message, request.project.settings.dismissed);
}

QString answerOfGit(const QString &root, const QStringList &arguments)
{
    return QString::fromUtf8(git::outputOf({root, arguments}).value_or(QByteArray())).trimmed();
}

bool hasCommitHook(const QString &root)
{
    const QDir hooks(QDir(root).filePath(answerOfGit(root, {u"rev-parse"_s, u"--git-path"_s, u"hooks"_s})));
    return !hooks.entryList({u"pre-commit"_s, u"prepare-commit-msg"_s, u"commit-msg"_s}, QDir::Files).isEmpty();
}

/// Two things can spoil a commit after its index is filled: a hook that stages a file again, and another commit,
/// whose changes this one would then undo. The commit is taken back for either.
Result<> keepIfSound(const CommitRequest &request, const git::Repository &repository, const QString &tree)
{
    const Result<git::Commit> made = repository.commitByRevision(u"HEAD"_s);
    if (!made)
        return {};
    const QString parent = made->parents.value(0);
    Result<> sound;
    if (parent == request.head) {
        for (const CommitFile &file : request.files) {
            const QString text =
                repository.text(repository.entryAt(made->id, file.name).value_or(QString())).value_or(QString());
            if (sound && text != file.text)
                sound = checkClean(file.name, text, request.project.settings.dismissed);
        }
    } else if (repository.entryAt(made->id, {}) == tree && repository.entryAt(parent, {}) != tree) {
        sound = failure(Tr::tr("Another commit was made in the meantime. Look at the changes again."));
    }
    if (!sound) {
        const QStringList back = parent.isEmpty() ? QStringList{u"-d"_s, u"HEAD"_s} : QStringList{u"HEAD"_s, parent};
        std::ignore = git::run({request.project.root, QStringList{u"update-ref"_s} + back + QStringList{made->id}});
    }
    return sound;
}

/// Left as it is, the repository's index would hold the old text of the committed files as a staged change.
void catchUpIndex(const CommitRequest &request)
{
    QStringList arguments{u"reset"_s, u"--quiet"_s, u"HEAD"_s, u"--"_s};
    for (const CommitFile &file : request.files)
        arguments += ":(literal)"_L1 + file.name;
    // Another git may hold the index for a moment.
    for (int tries = 0; tries < 50 && !git::outputOf({request.project.root, arguments}); ++tries)
        QThread::sleep(100ms);
}

} // namespace

Result<> checkReadyToCommit(const git::Repository &repository)
{
    const QString operation = repository.unfinishedOperation();
    if (operation.isEmpty())
        return {};
    return failure(Tr::tr("A “git %1” is in progress. Finish or abort it first.").arg(operation));
}

Result<> checkClean(const QString &name, const QString &text, const Fingerprints &dismissed)
{
    return findSecrets(text, dismissed).and_then([&](const QList<Secret> &secrets) -> Result<> {
        if (secrets.isEmpty())
            return {};
        const qsizetype line = Lines(text).numberAt(secrets.first().range.start);
        return failure(
            Tr::tr("%1 holds a secret on line %2 (%3).").arg(name, QString::number(line), secrets.first().kind));
    });
}

std::expected<QString, CommitError> commitFiles(const CommitRequest &request, const git::Cancelled &cancelled)
{
    const QString &root = request.project.root;
    const auto refusal = [&](const QString &cause, const QString &output = {}) {
        return std::unexpected(refusalOf(cause, output, request.project));
    };
    for (const QString &role : {u"GIT_AUTHOR_IDENT"_s, u"GIT_COMMITTER_IDENT"_s}) {
        const Result<git::Exit> identity = git::run({root, {u"var"_s, role}}, cancelled);
        if (!identity)
            return refusal(identity.error().message);
        if (identity->status != 0)
            return refusal(Tr::tr("Git does not know who you are. Set user.name and user.email."), identity->errors);
    }
    const Result<git::Repository> repository = git::Repository::open(root);
    const Result<> ready =
        repository.and_then(checkReadyToCommit).and_then([&] { return checkAsPreviewed(request, *repository); });
    if (!ready)
        return refusal(ready.error().message);

    CommitIndex index(request, cancelled);
    const std::expected<QString, CommitError> tree = index.fill();
    if (!tree)
        return tree;
    if (repository->entryAt(request.head, {}) == *tree)
        return refusal(Tr::tr("Nothing differs from the last commit."));
    if (repository->head().id != request.head)
        return refusal(Tr::tr("Another commit was made in the meantime. Look at the changes again."));
    const Result<git::Exit> exit = index.run({u"commit"_s, u"--quiet"_s, u"--file=-"_s}, request.message.toUtf8());

    // A stop can come after the commit is made, while a post-commit hook runs.
    if (exit ? exit->status == 0 : repository->head().id != request.head) {
        if (const Result<> kept = keepIfSound(request, *repository, *tree); !kept)
            return refusal(kept.error().message);
        catchUpIndex(request);
        return repository->head().id;
    }
    if (!exit)
        return refusal(exit.error().message);
    if (exit->status == statusOfRejection && hasCommitHook(root))
        return refusal(Tr::tr("A git hook rejected the commit."), exit->errors);
    return refusal(Tr::tr("Git refused the commit."), exit->errors);
}

} // namespace capsule
