#include "model/agents/agentprofile.h"
#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/outline/vocabulary.h"
#include "model/project/project.h"
#include "model/text/jsontext.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

// Reading and changing `.capsule.json`.

namespace capsule {
namespace {

constexpr int settingsVersion = 1;
/// On Windows even a look at such a path opens a connection.
bool isNetworkPath(const QString &path)
{
    return QString(path).replace(u'\\', u'/').startsWith("//"_L1);
}

const QStringList &severityIds()
{
    static const QStringList ids{u"off"_s, u"hint"_s, u"warning"_s, u"error"_s};
    return ids;
}

/// Reads and checks `.capsule.json`, remembering the first fault.
class SettingsReader {
public:
    explicit SettingsReader(const QString &root)
        : m_root(root)
    {
        const Result<DiskFile> read = readDiskFile(QDir(root).filePath(settingsName));
        if (!read) {
            error = read.error().message;
            return;
        }
        diskFile = *read;
        if (!diskFile.exists())
            return;
        QJsonParseError parseError;
        const QByteArray utf8 = diskFile.file.text().toUtf8();
        const QJsonDocument document = QJsonDocument::fromJson(utf8, &parseError);
        json = document.object();
        if (parseError.error != QJsonParseError::NoError)
            failAtLine(utf8.left(parseError.offset).trimmed().count('\n') + 1, parseError.errorString());
        else if (!document.isObject())
            failAtLine(1, Tr::tr("it must be a JSON object"));
        else if (json.value("version"_L1).toInt(json.contains("version"_L1) ? 0 : settingsVersion) != settingsVersion)
            fail(u"version"_s, Tr::tr("this program knows only version 1"));
        readEntries();
        readAgents();
    }

    DiskFile diskFile;
    QJsonObject json;
    ProjectSettings settings;
    QString error;

private:
    void failAtLine(qsizetype line, const QString &cause)
    {
        if (error.isEmpty())
            error = Tr::tr("%1, line %2: %3.").arg(settingsName, QString::number(line), cause);
    }

    void fail(const QString &key, const QString &cause)
    {
        const QString &text = diskFile.file.text();
        failAtLine(Lines(text).numberAt(std::max<qsizetype>(0, text.indexOf(u'"' + key + u'"'))), cause);
    }

    QVariantMap mapAt(const QString &key)
    {
        if (json.contains(key) && !json.value(key).isObject())
            fail(key, Tr::tr("“%1” must be an object").arg(key));
        return json.value(key).toObject().toVariantMap();
    }

    void readAgents()
    {
        if (json.contains("agents"_L1) && !json.value("agents"_L1).isArray())
            fail(u"agents"_s, Tr::tr("“%1” must be a list").arg("agents"_L1));
        for (const QJsonValue id : json.value("agents"_L1).toArray()) {
            if (!agentById(id.toString()))
                fail(u"agents"_s,
                     Tr::tr("“%1” is not a known agent; use any of %2").arg(id.toString(), agentIds().join(", "_L1)));
            settings.agents += id.toString();
        }
        settings.agents.removeDuplicates();
    }

    void readEntries()
    {
        for (const auto &[path, id] : mapAt(u"formats"_s).asKeyValueRange()) {
            if (!formatById(id.toString()))
                fail(path, Tr::tr("“%1” is not a known format; use one of %2").arg(id.toString(), formatIds()));
            if (!isNetworkPath(path))
                settings.formats.insert(path, id.toString());
        }
        for (const auto &[title, id] : mapAt(u"headings"_s).asKeyValueRange()) {
            const std::optional<Concept> meaning = conceptFromId(id.toString());
            if (!meaning)
                fail(title, Tr::tr("“%1” is not a kind of section").arg(id.toString()));
            settings.headings.insert(headingKey(title), meaning.value_or(Concept::Other));
        }
        for (const auto &[rule, id] : mapAt(u"rules"_s).asKeyValueRange()) {
            const std::optional<Severity> severity = severityFromId(id.toString());
            if (!severity)
                fail(rule, Tr::tr("“%1” is not a severity; use off, hint, warning or error").arg(id.toString()));
            settings.severities.insert(rule, severity.value_or(Severity::Off));
        }
        const QVariantMap screen = mapAt(u"screen"_s);
        settings.screen = {screen.value(u"lines"_s, ScreenSize().lines).toInt(),
                           screen.value(u"columns"_s, ScreenSize().columns).toInt()};
        if (settings.screen.lines < 1 || settings.screen.columns < 1)
            fail(u"screen"_s, Tr::tr("lines and columns must be whole numbers above 0"));

        if (const QString pinned = json.value("capsule"_L1).toString(); !isNetworkPath(pinned))
            settings.capsule = pinned;
        settings.canonTarget = QDir::cleanPath(json.value("canon"_L1).toString());
        const bool isMarkdown = settings.canonTarget.endsWith(".md"_L1, Qt::CaseInsensitive);
        if (json.contains("canon"_L1)
            && (!isMarkdown || isNetworkPath(settings.canonTarget)
                || !isInside(QDir(m_root).filePath(settings.canonTarget), m_root)))
            fail(u"canon"_s, Tr::tr("the canon must be a Markdown file inside the project"));
        if (json.contains("dismissed"_L1) && !json.value("dismissed"_L1).isArray())
            fail(u"dismissed"_s, Tr::tr("“%1” must be a list").arg("dismissed"_L1));
        for (const QJsonValue fingerprint : json.value("dismissed"_L1).toArray())
            settings.dismissed += fingerprint.toString();
        for (const auto &[path, marks] : mapAt(u"stillTrue"_s).asKeyValueRange()) {
            for (const auto &[fingerprint, commit] : marks.toMap().asKeyValueRange())
                settings.stillTrue[path].insert(fingerprint, commit.toString());
        }
    }

    QString m_root;
};

/// `.capsule.json` while it is changed. Whatever is not set keeps its bytes.
struct SettingsEditor {
    void set(const QStringList &keys, const QJsonValue &value)
    {
        file = file.edited(withMember(file.text(), keys, value));
    }

    FileText file;
    QJsonObject before;
};

Result<> changeSettings(const Project &project, const std::function<void(SettingsEditor &)> &change)
{
    const SettingsReader reader(project.root);
    if (!reader.error.isEmpty())
        return failure(reader.error + u' ' + Tr::tr("Mend it first; it was left as it is."));
    SettingsEditor editor{reader.diskFile.exists() ? reader.diskFile.file : FileText(u"{}\n"_s), reader.json};
    editor.set({u"version"_s}, settingsVersion);
    change(editor);
    const WriteResult<DiskFile> written = writeFile({.path = project.settingsPath(),
                                                     .file = editor.file,
                                                     .expected = reader.diskFile.bytes,
                                                     .dismissed = reader.settings.dismissed,
                                                     .confinedTo = project.root});
    if (!written)
        return failure(written.error().message);
    return {};
}

} // namespace

QString idOf(Severity severity)
{
    return severityIds().at(int(severity));
}

std::optional<Severity> severityFromId(QStringView id)
{
    const qsizetype index = severityIds().indexOf(id);
    return index < 0 ? std::nullopt : std::optional(Severity(index));
}

QString Project::settingsPath() const
{
    return QDir(root).filePath(settingsName);
}

Project projectOf(const QString &capsulePath)
{
    Project project{.root = projectRootOf(capsulePath)};
    const SettingsReader reader(project.root);
    project.settingsError = reader.error;
    if (reader.error.isEmpty())
        project.settings = reader.settings;
    return project;
}

Result<> pinCapsule(const Project &project, const QString &path)
{
    return changeSettings(project, [&](SettingsEditor &editor) {
        editor.set({u"capsule"_s}, path.isEmpty() ? QJsonValue::Undefined : QJsonValue(project.relativePath(path)));
    });
}

Result<> pinFormat(const Project &project, const QString &path, const Format *format)
{
    return changeSettings(project, [&](SettingsEditor &editor) {
        editor.set({u"formats"_s, project.relativePath(path)}, format ? QJsonValue(format->id) : QJsonValue::Undefined);
    });
}

Result<> teachHeading(const Project &project, const QString &title, Concept meaning)
{
    if (headingKey(title).isEmpty())
        return failure(Tr::tr("This heading has no words to remember it by."));
    return changeSettings(project, [&](SettingsEditor &editor) {
        for (const QString &known : editor.before.value("headings"_L1).toObject().keys()) {
            if (known != title && headingKey(known) == headingKey(title))
                editor.set({u"headings"_s, known}, QJsonValue::Undefined);
        }
        editor.set({u"headings"_s, title}, idOf(meaning));
    });
}

Result<> setScreenSize(const Project &project, ScreenSize screen)
{
    return changeSettings(project, [&](SettingsEditor &editor) {
        editor.set({u"screen"_s, u"lines"_s}, screen.lines);
        editor.set({u"screen"_s, u"columns"_s}, screen.columns);
    });
}

Result<> setAgents(const Project &project, const QStringList &ids)
{
    return changeSettings(project,
                          [&](SettingsEditor &editor) { editor.set({u"agents"_s}, QJsonArray::fromStringList(ids)); });
}

Result<> markStillTrue(const Project &project, const QString &path, const QString &fingerprint, const QString &commit,
                       const QStringList &present)
{
    return changeSettings(project, [&](SettingsEditor &editor) {
        const QString name = project.relativePath(path);
        const QJsonValue marks = editor.before.value("stillTrue"_L1)[name];
        if (!marks.isObject())
            editor.set({u"stillTrue"_s, name}, QJsonValue::Undefined);
        editor.set({u"stillTrue"_s, name, fingerprint}, commit);
        for (const QString &marked : marks.toObject().keys()) {
            if (!present.contains(marked))
                editor.set({u"stillTrue"_s, name, marked}, QJsonValue::Undefined);
        }
    });
}

Result<> dismissSecret(const Project &project, const Secret &secret)
{
    if (secret.certainty == Secret::Certainty::Certain)
        return failure(Tr::tr("This value has the exact shape of a credential, so it cannot be marked as harmless."));
    return changeSettings(project, [&](SettingsEditor &editor) {
        const JsonNode root = locateJson(editor.file.text());
        const JsonNode *list = root.member(u"dismissed");
        if (!list)
            editor.set({u"dismissed"_s}, QJsonArray{secret.fingerprint});
        else if (!editor.before.value("dismissed"_L1).toArray().contains(secret.fingerprint))
            editor.file =
                editor.file.edited({appendedChild(editor.file.text(), *list, quotedJson(secret.fingerprint))});
    });
}

} // namespace capsule
