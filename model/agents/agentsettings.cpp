#include "model/agents/agentsettings.h"

#include "model/base/tr.h"
#include "model/storage/files.h"
#include "model/text/lines.h"
#include "model/text/pattern.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The numbers and lists of strings above a TOML file's first table. No other setting matters here.
QJsonObject topOfToml(const QString &text)
{
    static const Pattern table(uR"(^\h*\[\[?\w[^\n=]*\]\h*(?:#.*)?$)"_s);
    static const Pattern entry(uR"(^\h*(\w+)\h*=\h*(?:([\d_]+)|\[([^\]]*)\]))"_s);
    static const Pattern quoted(uR"(#.*(*SKIP)(*FAIL)|["']([^"'\n]*)["'])"_s);
    QJsonObject values;
    for (const QRegularExpressionMatch &match :
         entry.findAll(QStringView(text).left(table.find(text).capturedStart()))) {
        QStringList strings;
        for (const QRegularExpressionMatch &string : quoted.findAll(match.capturedView(3)))
            strings += string.captured(1);
        values.insert(match.captured(1),
                      match.hasCaptured(2) ? QJsonValue(match.captured(2).remove(u'_').toLongLong())
                                           : QJsonValue::fromVariant(strings));
    }
    return values;
}

Result<QJsonObject> settingsIn(const DiskFile &disk)
{
    static const Pattern commentLine(uR"(^\h*//.*)"_s);
    if (isBlank(disk.file.text()))
        return QJsonObject();
    if (disk.path.endsWith(".toml"_L1))
        return topOfToml(disk.file.text());
    QJsonParseError error;
    const QByteArray json = commentLine.replacedIn(disk.file.text(), {}).toUtf8();
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        return failure(
            Tr::tr("Line %1 is not valid JSON (%2), so these settings were passed over.")
                .arg(QString::number(json.left(error.offset).trimmed().count('\n') + 1), error.errorString()));
    return document.object();
}

/// `key` may be a path, such as "context.fileName".
QJsonValue settingAt(const QJsonObject &settings, const QString &key)
{
    QJsonValue value = settings;
    for (const QString &part : key.split(u'.'))
        value = value.toObject().value(part);
    return key.isEmpty() ? QJsonValue() : value;
}

void applySettings(ConfiguredAgent &agent, const QJsonObject &settings)
{
    const AgentSettingKeys &keys = agent.profile.settings;
    const auto listAt = [&](const QString &key) { return settingAt(settings, key).toVariant().toStringList(); };
    agent.excludes += listAt(keys.excludes);
    agent.profile.maxBytes = settingAt(settings, keys.maxBytes).toInteger(agent.profile.maxBytes);
    for (InstructionFiles &kind : agent.profile.files) {
        if (!listAt(keys.names).isEmpty())
            kind.names = listAt(keys.names);
        if (kind.place != InstructionFiles::Place::Home)
            kind.names += listAt(keys.furtherNames);
    }
}

/// Qt's own wildcards know neither `**` nor braces.
QRegularExpression expressionForGlob(const QString &glob)
{
    static const Pattern token(uR"(\*\*/?|.)"_s);
    static const QHash<QString, QString> meanings{{u"**/"_s, u"(?:.*/)?"_s}, {u"**"_s, u".*"_s}, {u"*"_s, u"[^/]*"_s},
                                                  {u"?"_s, u"[^/]"_s},       {u"{"_s, u"(?:"_s}, {u"}"_s, u")"_s}};
    QString expression;
    for (const QRegularExpressionMatch &match : token.findAll(glob)) {
        const bool isInBraces =
            glob.first(match.capturedStart()).count(u'{') > glob.first(match.capturedStart()).count(u'}');
        expression += isInBraces && match.captured() == u','
            ? u"|"_s
            : meanings.value(match.captured(), QRegularExpression::escape(match.captured()));
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression));
}

} // namespace

bool ConfiguredAgent::isExcluded(const QString &path) const
{
    return std::ranges::any_of(excludes, [&](const QString &glob) {
        const QRegularExpression expression = expressionForGlob(glob);
        return expression.isValid() && expression.match(path).hasMatch();
    });
}

ConfiguredAgent configureAgent(const AgentProfile &profile, const QString &root, const QString &startFolder)
{
    QStringList paths;
    if (!profile.settings.homeFile.isEmpty())
        paths += profile.home() + u'/' + profile.settings.homeFile;
    for (const QString &name : profile.settings.projectFiles)
        paths << root + u'/' + name << startFolder + u'/' + name;
    paths.removeDuplicates();

    ConfiguredAgent agent{.profile = profile};
    for (const QString &path : std::as_const(paths)) {
        if (const Result<QJsonObject> settings = readDiskFile(path).and_then(settingsIn))
            applySettings(agent, *settings);
        else
            agent.problems.insert(path, settings.error().message);
    }
    return agent;
}

} // namespace capsule
