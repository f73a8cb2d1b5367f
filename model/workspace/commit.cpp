#include "model/workspace/commit.h"

#include "model/git/program.h"
#include "model/secrets/redaction.h"
#include "model/text/tr.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Git itself ends with 128 when it gives up.
constexpr int statusOfRejection = 1;

Result<> checkAsPreviewed(const CommitRequest &request, const git::Repository &repository)
{
    if (repository.head().id != request.head)
        return failure(Tr::tr("Another commit was made in the meantime. Look at the changes again."));
    for (const CommitFile &file : request.files) {
        const Result<Snapshot> disk = readExisting(file.path);
        if (!disk)
            return std::unexpected(disk.error());
        if (disk->file.text() != file.text)
            return failure(Tr::tr("%1 was changed in the meantime. Look at the changes again.").arg(file.name));
        if (Result<> clean = checkClean(file.name, file.text, request.project.settings.dismissed); !clean)
            return clean;
    }
    return checkClean(Tr::tr("The message"), request.message, request.project.settings.dismissed);
}

QString shownOutput(QString output, const Fingerprints &dismissed)
{
    static const QRegularExpression terminalCodes(uR"(\x1b\[[0-9;?]*[A-Za-z]|\r)"_s);
    return masked(output.remove(terminalCodes), dismissed);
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
        return std::unexpected(CommitError{cause, shownOutput(output, request.project.settings.dismissed)});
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

    QStringList all{u"--"_s};
    QStringList untracked{u"--"_s};
    for (const CommitFile &file : request.files) {
        all += ":(literal)"_L1 + file.name;
        // Git is asked, since libgit2 cannot read every index.
        if (git::outputOf({root, {u"ls-files"_s, u"--"_s, all.last()}}).value_or(QByteArray()).isEmpty())
            untracked += all.last();
    }
    const bool addsFiles = untracked.size() > 1;
    // `--only` takes no file that git has never heard of.
    Result<git::Exit> exit =
        addsFiles ? git::run({root, QStringList{u"add"_s, u"--intent-to-add"_s} + untracked}) : git::Exit();
    const bool isPrepared = exit && exit->status == 0;
    if (isPrepared)
        exit = git::run(
            {root, QStringList{u"commit"_s, u"--only"_s, u"--quiet"_s, u"--file=-"_s} + all, request.message.toUtf8()},
            cancelled);

    // A stop can come after the commit is made, while a post-commit hook runs.
    QString head = repository->head().id;
    if (exit ? exit->status == 0 : head != request.head)
        return head;
    if (addsFiles && isPrepared)
        std::ignore = git::run({root, QStringList{u"rm"_s, u"--cached"_s, u"--force"_s, u"--quiet"_s} + untracked});
    if (!exit)
        return refusal(exit.error().message);
    if (isPrepared && exit->status == statusOfRejection)
        return refusal(Tr::tr("A git hook rejected the commit."), exit->errors);
    return refusal(Tr::tr("Git refused the commit."), exit->errors);
}

} // namespace capsule
