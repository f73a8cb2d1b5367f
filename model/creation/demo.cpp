#include "model/creation/demo.h"

#include "model/base/tr.h"
#include "model/git/program.h"
#include "model/storage/gate.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Runs git with none of the user's configuration: the demo must not trigger hooks or ask for a signing key.
Result<QString> runDemoGit(const QString &root, const QStringList &arguments, const QDateTime &time)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys().filter(QRegularExpression(u"^GIT_"_s)))
        environment.remove(name);
    // A file that does not exist, since git on Windows cannot read the null device.
    environment.insert(u"GIT_CONFIG_GLOBAL"_s, root + "/no-configuration"_L1);
    environment.insert(u"GIT_CONFIG_NOSYSTEM"_s, u"1"_s);
    for (const QString &role : {u"GIT_AUTHOR"_s, u"GIT_COMMITTER"_s}) {
        environment.insert(role + "_NAME"_L1, u"Demo"_s);
        environment.insert(role + "_EMAIL"_L1, u"demo@example.invalid"_s);
        environment.insert(role + "_DATE"_L1, time.toUTC().toString(Qt::ISODate));
    }
    return git::outputOf({.folder = root, .arguments = arguments, .environment = environment})
        .transform([](const QByteArray &output) { return QString::fromUtf8(output).trimmed(); });
}

/// Plays one entry of story.json, and returns the new commit's short hash.
Result<QString> playStep(const QString &root, const QJsonObject &step, const QString &head)
{
    const QDateTime time = QDateTime::currentDateTime().addDays(-step["daysAgo"_L1].toInt());
    QList<QStringList> commands;
    for (const auto &[from, to] : step["move"_L1].toObject().toVariantMap().asKeyValueRange()) {
        QDir(root).mkpath(QFileInfo(to.toString()).path());
        commands.append({u"mv"_s, from, to.toString()});
    }
    for (const auto &[name, value] : step["write"_L1].toObject().toVariantMap().asKeyValueRange()) {
        const QString content = value.toString();
        QString text = content.endsWith(".md"_L1) ? QString::fromUtf8(readResource("demo/"_L1 + content)) : content;
        const QString path = root + u'/' + name;
        const WriteResult<DiskFile> written = writeFile({.path = path,
                                                         .file = FileText(text.replace("%head%"_L1, head)),
                                                         .expected = readDisk(path).value_or(std::nullopt),
                                                         .makesFolders = true});
        if (!written)
            return failure(written.error().message);
    }
    commands << QStringList{u"add"_s, u"--all"_s}
             << QStringList{u"commit"_s, u"--message"_s, step["subject"_L1].toString()}
             << QStringList{u"rev-parse"_s, u"--short=7"_s, u"HEAD"_s};
    Result<QString> output;
    for (qsizetype i = 0; output && i < commands.size(); ++i)
        output = runDemoGit(root, commands[i], time);
    return output;
}

/// They are removed when the program ends.
std::vector<QTemporaryDir> &demoFolders()
{
    static std::vector<QTemporaryDir> folders;
    return folders;
}

} // namespace

bool isDemoPath(const QString &path)
{
    return std::ranges::any_of(demoFolders(),
                               [&](const QTemporaryDir &folder) { return isInside(path, folder.path()); });
}

Result<QString> makeDemo()
{
    const QTemporaryDir &made = demoFolders().emplace_back(QDir::tempPath() + "/capsule-demo-XXXXXX"_L1);
    if (!made.isValid())
        return failure(
            Tr::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(QDir::tempPath()), made.errorString()));
    const QString folder = made.path();
    const QString root = QDir(folder).filePath(u"ledgerly"_s);
    Result<QString> head =
        runDemoGit(folder, {u"init"_s, u"--initial-branch=main"_s, root}, QDateTime::currentDateTime());
    for (const QJsonValue step : QJsonDocument::fromJson(readResource(u"demo/story.json"_s)).array())
        head = head.and_then([&](const QString &previous) { return playStep(root, step.toObject(), previous); });
    return head.transform([&](const QString &) { return root + "/CAPSULE.md"_L1; });
}

} // namespace capsule
