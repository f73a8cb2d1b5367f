#include "app/cli/command.h"
#include "app/cli/sarif.h"
#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/guards/stagedfiles.h"
#include "model/lint/report.h"
#include "model/project/companions.h"
#include "model/project/discovery.h"
#include "model/project/filerole.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

QJsonObject evidenceAsJson(const Masked<Evidence> &evidence)
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{"commit", orNull(evidence->commit.id)},
            {"path", orNull(evidence->path)},
            {"line", evidence->line > 0 ? QJsonValue(evidence->line) : QJsonValue()}};
}

QJsonObject reportAsJson(const QString &name, const QString &role, const Outline &outline, const Report &report)
{
    QJsonArray findings;
    for (const Finding &finding : report.findings) {
        QJsonObject json{{"rule", idOf(finding.rule)},
                         {"severity", idOf(finding.severity)},
                         {"line", outline.lines.numberAt(finding.range.start)},
                         {"column", outline.lines.columnAt(finding.range.start)},
                         {"message", finding.message}};
        if (finding.evidence)
            json.insert("evidence", evidenceAsJson(*finding.evidence));
        findings += json;
    }
    const Verdict &verdict = report.verdict;
    return {{"path", name},
            {"role", role},
            {"format", outline.format->id},
            {"verdict",
             QJsonObject{{"state", idOf(verdict.state)},
                         {"commitsBehind", verdict.commitsBehind ? QJsonValue(*verdict.commitsBehind) : QJsonValue()},
                         {"outOfDate", verdict.outOfDate},
                         {"unchecked", verdict.unchecked},
                         {"summary", fullSummaryOf(verdict)}}},
            {"findings", findings}};
}

/// One run of the command, over any number of files.
class Check {
public:
    Check(const QCommandLineParser &arguments, const Format *format)
        : m_arguments(arguments)
        , m_format(format)
    {
    }

    /// The capsule that a file or folder stands for.
    void addArgument(const QString &given, bool isStaged)
    {
        const Result<std::optional<OpenedCapsule>> opened =
            findCapsule(given).and_then([&](const QString &path) { return open(path, isStaged); });
        if (!opened)
            fail(opened.error());
        const std::optional<OpenedCapsule> capsule = opened.value_or(std::nullopt);
        if (!capsule)
            return;
        if (const QString reason = QFileInfo(given).isDir() ? reasonForChoosing(capsule->disk.path) : QString();
            !reason.isEmpty())
            printError(reason + u' ' + Tr::tr("To pin another, name it as “capsule” in .capsule.json."));
        add(QFileInfo(given).isFile() ? given : displayPath(capsule->disk.path), *capsule, reportFor(*capsule));
    }

    /// The capsule of a folder if it has one, its companions, and the project's part of the canon.
    void addAllIn(const QString &folder)
    {
        const Result<std::pair<Project, Canon>> found = canonOfFolder(folder);
        if (!found) {
            fail(found.error());
            return;
        }
        const Canon &canon = found->second;
        const Result<QString> capsule = findCapsule(folder);
        QStringList companions = capsule.transform(companionsOf).value_or(QStringList()) + memoriesOf(canon.folder);
        companions.removeIf([&](const QString &path) { return !isInside(path, canon.root) || canon.fileAt(path); });
        if (capsule)
            addArgument(folder, false);
        else if (canon.files.isEmpty() && companions.isEmpty())
            fail(capsule.error());
        for (const QString &path : std::as_const(companions))
            addCompanion(path);
        for (const CanonFile &file : canon.files) {
            if (isProseFile(file.path) && file.path.startsWith(canon.root + u'/') && !m_checked.contains(file.resolved))
                addCanonFile(file, canon);
        }
        for (const auto &[path, cause] : canon.settingsProblems().asKeyValueRange())
            printError(canon.nameOf(path) + ": "_L1 + cause);
    }

    void addStaged(const StagedFile &file)
    {
        if (m_checked.contains(resolvedPath(file.path)))
            return;
        const Result<OpenedCapsule> opened = openStagedFile(file, m_format);
        if (!opened) {
            fail(opened.error());
            return;
        }
        const QString name = displayPath(file.path);
        Report report = reportFor(*opened, file.role);
        for (const Finding &old : takeOldSecrets(file, *opened, report.findings)) {
            printError(
                Tr::tr("Line %1 of %2 holds a secret that is committed already (%3). Rotate it, and take it out.")
                    .arg(QString::number(opened->outline.lines.numberAt(old.range.start)), name, old.secret->kind));
        }
        if (file.role == FileRole::Capsule || !report.findings.isEmpty())
            add(name, *opened, report, file.role == FileRole::Companion ? u"companion"_s : QString());
    }

    /// A file that the next commit does not change, so that every secret in it counts.
    void addUnstaged(const QString &path, FileRole role)
    {
        if (const Result<OpenedCapsule> opened = openCapsule(path); !opened)
            fail(opened.error());
        else if (!m_checked.contains(resolvedPath(path)))
            add(displayPath(path), *opened, reportFor(*opened, role));
    }

    void fail(const Error &error)
    {
        printError(error.message);
        m_sarif.addFailure(masked(error.message));
        m_exit = Exit::Failed;
    }

    Exit finish() const
    {
        if (wantsSarif())
            printJson(m_sarif.toJson());
        if (m_arguments.isSet(jsonOption()) && (!m_files.isEmpty() || m_exit != Exit::Failed))
            printJson({{"files", m_files}});
        return m_exit;
    }

private:
    void addCompanion(const QString &path)
    {
        const Result<OpenedCapsule> opened = openCapsule(path, &freeform());
        if (!opened) {
            fail(opened.error());
            return;
        }
        Report report = reportFor(*opened);
        // It is not asked for an anchor or a next action, only for what is true and safe.
        report.findings.removeIf(
            [](const Finding &finding) { return finding.rule != Rule::Secret && !finding.evidence; });
        add(displayPath(path), *opened, report, u"companion"_s);
    }

    void addCanonFile(const CanonFile &file, const Canon &canon)
    {
        const Result<OpenedCapsule> opened = openCapsule(file.path, &freeform());
        if (!opened) {
            fail(opened.error());
            return;
        }
        Report report = reportOnCanonFile(*opened, canon);
        if (wantsOnlySecrets())
            report.findings.removeIf([](const Finding &finding) { return finding.rule != Rule::Secret; });
        add(displayPath(file.path), *opened, report, file.path == canon.memoryPath() ? u"companion"_s : u"canon"_s);
    }

    /// Nothing for a file that is to be read from the index and is not there.
    Result<std::optional<OpenedCapsule>> open(const QString &path, bool isStaged) const
    {
        if (!isStaged)
            return openCapsule(path, m_format);
        return stagedFileAt(path).and_then([&](const std::optional<StagedFile> &file) {
            return file ? Result<std::optional<OpenedCapsule>>(openStagedFile(*file, m_format)) : std::nullopt;
        });
    }

    bool wantsSarif() const { return m_arguments.isSet(u"sarif"_s); }
    bool wantsOnlySecrets() const { return m_arguments.isSet(u"secrets-only"_s); }

    Report reportFor(const OpenedCapsule &capsule, FileRole role = FileRole::Capsule) const
    {
        // The hook runs at every commit, and for a clean file has nothing to ask git.
        if (wantsOnlySecrets() && !m_arguments.isSet(jsonOption())
            && lintSecrets(capsule.outline.text, capsule.project, nullptr).isEmpty())
            return {};
        Report report = reportOn(capsule);
        if (wantsOnlySecrets() || role != FileRole::Capsule)
            report.findings.removeIf([](const Finding &finding) { return finding.rule != Rule::Secret; });
        // What is staged is on its way into a commit.
        if (m_arguments.isSet(u"staged"_s) || m_arguments.isSet(u"changed"_s))
            report.findings.removeIf([](const Finding &finding) { return finding.rule == Rule::Uncommitted; });
        return report;
    }

    void add(const QString &name, const OpenedCapsule &capsule, const Report &report, QString role = {})
    {
        if (role.isEmpty() && isCheckedAsCapsule(capsule.disk.path))
            role = u"capsule"_s;
        else if (role.isEmpty())
            role = roleOf(capsule.disk.path) == FileRole::Companion ? u"companion"_s : u"canon"_s;
        m_checked += resolvedPath(capsule.disk.path);
        const Severity failing = m_arguments.isSet(u"strict"_s) ? Severity::Warning : Severity::Error;
        if (std::ranges::any_of(report.findings, [&](const Finding &finding) { return finding.severity >= failing; }))
            m_exit = std::max(m_exit, Exit::Refused);
        if (wantsSarif()) {
            m_sarif.add(capsule.project.relativePath(capsule.disk.path), capsule.outline, report.findings);
            return;
        }
        if (m_arguments.isSet(jsonOption())) {
            m_files += reportAsJson(name, role, capsule.outline, report);
            return;
        }
        const bool showsVerdict = !wantsOnlySecrets();
        std::ranges::for_each(reportLines(name, capsule.outline, report).mid(showsVerdict ? 0 : 1), print);
    }

    const QCommandLineParser &m_arguments;
    const Format *m_format;
    Exit m_exit = Exit::Done;
    QJsonArray m_files;
    SarifLog m_sarif;
    QStringList m_checked;
};

Result<Exit> checkAll(const QCommandLineParser &arguments, const Format *format)
{
    if (arguments.isSet(u"staged"_s) || arguments.isSet(u"changed"_s) || arguments.positionalArguments().size() > 1)
        return failure(Tr::tr("--all takes one folder, and checks what is on disk."));
    Check check(arguments, format);
    check.addAllIn(arguments.positionalArguments().value(0, u"."_s));
    return check.finish();
}

Result<Exit> checkGuarded(const QCommandLineParser &arguments, const Format *format)
{
    const Result<QList<StagedFile>> staged = stagedFilesIn(u"."_s);
    if (!staged)
        return std::unexpected(staged.error());
    Check check(arguments, format);
    for (const StagedFile &file : *staged)
        check.addStaged(file);
    const ProjectRoles roles = rolesInRepository(u"."_s);
    for (const QString &given : arguments.positionalArguments()) {
        const QString path = QFileInfo(given).absoluteFilePath();
        if (const FileRole role = roles.of(path); role != FileRole::Other && !isAttachment(path))
            check.addUnstaged(path, role);
    }
    return check.finish();
}

Result<Exit> runCheck(const QCommandLineParser &arguments)
{
    const Result<const Format *> format = chosenFormat(arguments);
    if (!format)
        return std::unexpected(format.error());
    if (arguments.isSet(u"sarif"_s) && arguments.isSet(jsonOption()))
        return failure(Tr::tr("Give only one of --json and --sarif."));
    if (arguments.isSet(u"guarded"_s))
        return checkGuarded(arguments, *format);
    if (arguments.isSet(u"all"_s))
        return checkAll(arguments, *format);
    const QStringList given = arguments.positionalArguments();
    const bool isStaged = arguments.isSet(u"staged"_s);
    const bool onlyChanged = arguments.isSet(u"changed"_s);
    if (onlyChanged && !given.isEmpty())
        return failure(Tr::tr("--changed finds its files itself, and takes none."));
    const QString here = u"."_s;
    const Result<QList<StagedFile>> changed =
        given.isEmpty() && (isStaged || onlyChanged) ? stagedFilesIn(here) : QList<StagedFile>();
    if (!changed)
        return std::unexpected(changed.error());
    const QList<StagedFile> &staged = *changed;

    Check check(arguments, *format);
    for (const QString &file : given)
        check.addArgument(file, isStaged);
    if (given.isEmpty() && !onlyChanged && (staged.isEmpty() || findCapsule(here)))
        check.addArgument(here, isStaged);
    for (const StagedFile &file : staged)
        check.addStaged(file);
    return check.finish();
}

} // namespace

Command checkCommand()
{
    return {
        u"check"_s,
        Tr::tr("Print the verdict and the findings."),
        {u"capsule check --strict"_s, u"capsule check --all"_s, u"capsule check CAPSULE.md CLAUDE.md --json"_s,
         u"capsule check --staged --changed --secrets-only"_s},
        {formatOption(),
         {u"all"_s, Tr::tr("Check a folder's capsule, its companions and the canon.")},
         {u"strict"_s, Tr::tr("Fail on warnings too.")},
         {u"staged"_s, Tr::tr("Check what is staged in git, not what is on disk.")},
         {u"changed"_s, Tr::tr("Check only the capsules and canon files that the next commit changes.")},
         {u"secrets-only"_s, Tr::tr("Report, and fail for, nothing but secrets.")},
         {u"guarded"_s, Tr::tr("Of the files given, check only those that agents read. For the pre-commit framework.")},
         jsonOption(),
         {u"sarif"_s, Tr::tr("Print SARIF 2.1.0.")}},
        runCheck,
        Operands::Files};
}

} // namespace capsule::cli
