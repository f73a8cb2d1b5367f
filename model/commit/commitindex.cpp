#include "model/commit/commitindex.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"

#include <QFile>
#include <QRegularExpression>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace capsule {

CommitError refusalOf(const QString &cause, QString output, const Project &project)
{
    static const QRegularExpression terminalCodes(uR"(\x1b\[[0-9;?]*[A-Za-z]|\r)"_s);
    return {cause, masked(output.remove(terminalCodes), project.settings.dismissed)};
}

CommitIndex::CommitIndex(const CommitRequest &request, git::Cancelled cancelled)
    : m_request(request)
    , m_cancelled(std::move(cancelled))
{
}

CommitIndex::~CommitIndex()
{
    if (!m_path.isEmpty())
        QFile::remove(m_path);
}

std::expected<QString, CommitError> CommitIndex::fill()
{
    const auto folder = outputOf({u"rev-parse"_s, u"--absolute-git-dir"_s});
    if (!folder)
        return std::unexpected(folder.error());
    const QString path = QString::fromUtf8(*folder) + "/capsule-index-"_L1 + QUuid::createUuid().toString(QUuid::Id128);
    // Starting from the real index keeps its sparse marks, and spares git reading every file of the work tree.
    const QStringList source =
        m_request.head.isEmpty() ? QStringList{u"--empty"_s} : QStringList{u"--reset"_s, u"-i"_s, m_request.head};
    const auto made =
        outputOf(QStringList{u"read-tree"_s, u"--no-recurse-submodules"_s, "--index-output="_L1 + path} + source);
    m_path = path;
    if (!made)
        return std::unexpected(made.error());
    for (const CommitFile &file : m_request.files) {
        if (const auto added = add(file); !added)
            return std::unexpected(added.error());
    }
    return outputOf({u"write-tree"_s}).transform([](const QByteArray &tree) { return QString::fromLatin1(tree); });
}

Result<git::Exit> CommitIndex::run(const QStringList &arguments, const QByteArray &input) const
{
    git::Invocation invocation{m_request.project.root, arguments, input};
    if (!m_path.isEmpty())
        invocation.environment.insert(u"GIT_INDEX_FILE"_s, m_path);
    return git::run(invocation, m_cancelled);
}

std::expected<QByteArray, CommitError> CommitIndex::outputOf(const QStringList &arguments,
                                                             const QByteArray &input) const
{
    const Result<git::Exit> exit = run(arguments, input);
    if (!exit)
        return std::unexpected(CommitError{exit.error().message});
    if (exit->status != 0)
        return std::unexpected(refusalOf(Tr::tr("Git refused the commit."), exit->errors, m_request.project));
    return exit->output.trimmed();
}

// Git reads the file itself, so that its filters, line endings and modes apply. What it stored is checked after.
std::expected<void, CommitError> CommitIndex::add(const CommitFile &file) const
{
    const QString literal = ":(literal)"_L1 + file.name;
    const QByteArray tag =
        git::outputOf({m_request.project.root, {u"ls-files"_s, u"-v"_s, u"--"_s, literal}}).value_or("").left(1);
    if (tag.toUpper() == "S") {
        return std::unexpected(CommitError{Tr::tr("%1 is marked skip-worktree, so git leaves its changes out. Clear "
                                                  "that with “git update-index --no-skip-worktree”.")
                                               .arg(file.name)});
    }
    if (tag == "h")
        std::ignore = run({u"update-index"_s, u"--no-assume-unchanged"_s, u"--"_s, file.name});
    if (const auto added = outputOf({u"update-index"_s, u"--add"_s, u"--"_s, file.name}); !added)
        return std::unexpected(added.error());
    if (!holdsTextOf(file)) {
        return std::unexpected(
            CommitError{Tr::tr("%1 was changed in the meantime. Look at the changes again.").arg(file.name)});
    }
    return {};
}

bool CommitIndex::holdsTextOf(const CommitFile &file) const
{
    const QString entry = ":0:"_L1 + file.name;
    const Result<git::Exit> stored = run({u"cat-file"_s, u"--filters"_s, entry});
    if (stored && stored->status == 0 && FileText::fromBytes(stored->output).value_or(FileText()).text() == file.text)
        return true;
    // A filter need not give back what it was given, so the scanned bytes go through it for comparison.
    const Result<DiskFile> disk = readExisting(file.path);
    if (!disk || disk->file.text() != file.text)
        return false;
    const auto scanned =
        outputOf({u"hash-object"_s, u"--stdin"_s, "--path="_L1 + file.name}, disk->bytes.value_or(QByteArray()));
    return scanned && *scanned == outputOf({u"rev-parse"_s, entry}).value_or(QByteArray());
}

} // namespace capsule
