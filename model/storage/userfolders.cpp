#include "model/storage/userfolders.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString windowsFolderOr([[maybe_unused]] const char *variable, const QString &usual)
{
#ifdef Q_OS_WIN
    if (const QString folder = qEnvironmentVariable(variable); !folder.isEmpty() && QDir::isAbsolutePath(folder))
        return QDir::cleanPath(folder);
#endif
    return usual;
}

} // namespace

QString homeFolder()
{
    return windowsFolderOr("USERPROFILE", QDir::homePath());
}

QString dataFolder()
{
    return windowsFolderOr("LOCALAPPDATA", QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
        + "/capsule-editor"_L1;
}

QString userCanonFolder()
{
    return qEnvironmentVariable("CLAUDE_CONFIG_DIR", homeFolder() + "/.claude"_L1);
}

QString userCanonPath()
{
    return userCanonFolder() + "/CLAUDE.md"_L1;
}

QString preferencesFile()
{
    if (const QString roaming = windowsFolderOr("APPDATA", {}); !roaming.isEmpty())
        return roaming + "/capsule-editor/settings.ini"_L1;
    return QSettings(QSettings::IniFormat, QSettings::UserScope, u"capsule-editor"_s, u"settings"_s).fileName();
}

} // namespace capsule
