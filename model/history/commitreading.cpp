#include "model/history/commitreading.h"

#include "model/git/repository.h"

namespace capsule {
namespace {

QString joinedLines(const git::FilePatch &file)
{
    QStringList lines;
    for (const DiffLine &line : file.lines)
        lines += line.text;
    return lines.join(u'\n');
}

/// The lines are masked together, since a label in one can make a secret of the next.
git::FilePatch maskedPatch(git::FilePatch file, const KnownSecrets &secrets)
{
    const MaskedText text = secrets.mask(joinedLines(file));
    for (qsizetype start = 0; DiffLine & line : file.lines) {
        line.text = text->sliced(start, line.text.size());
        start += line.text.size() + 1;
    }
    file.path = secrets.mask(file.path);
    file.oldPath = secrets.mask(file.oldPath);
    return file;
}

} // namespace

Result<Masked<git::CommitDetails>> readCommitDetails(const Project &project, const QString &commit,
                                                     const QString &capsuleText, const git::Cancelled &cancelled)
{
    const Result<git::CommitDetails> details =
        git::Repository::open(project.root).and_then([&](const git::Repository &repository) {
            return repository.detailsOf(commit, cancelled);
        });
    if (!details)
        return std::unexpected(details.error());
    QStringList texts{capsuleText, details->message};
    for (const git::FilePatch &file : details->files)
        texts += joinedLines(file);
    const KnownSecrets secrets(project.settings.dismissed, texts);
    return secrets.mask(details->message).map([&](const QString &message) {
        git::CommitDetails shown = *details;
        shown.message = message;
        shown.commit.subject = secrets.mask(shown.commit.subject);
        shown.commit.author = secrets.mask(shown.commit.author);
        for (git::FilePatch &file : shown.files)
            file = maskedPatch(file, secrets);
        return shown;
    });
}

} // namespace capsule
