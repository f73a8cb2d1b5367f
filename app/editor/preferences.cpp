#include "app/editor/preferences.h"

#include "model/storage/userfolders.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int preferencesVersion = 1;
constexpr qsizetype mostRecentFiles = 10;

QStringList themeIds()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

Preferences::Preferences()
    : m_settings(preferencesFile(), QSettings::IniFormat)
{
}

Theme Preferences::theme() const
{
    return Theme(std::max<qsizetype>(0, themeIds().indexOf(m_settings.value("theme"_L1).toString())));
}

void Preferences::setTheme(Theme theme)
{
    store(u"theme"_s, themeIds().at(int(theme)));
}

QStringList Preferences::recentFiles() const
{
    return m_settings.value("recent"_L1).toStringList();
}

void Preferences::addRecentFile(const QString &path)
{
    QStringList paths = QStringList{path} + recentFiles();
    paths.removeDuplicates();
    store(u"recent"_s, paths.mid(0, mostRecentFiles));
}

void Preferences::removeRecentFile(const QString &path)
{
    if (QStringList paths = recentFiles(); paths.removeAll(path) > 0)
        store(u"recent"_s, paths);
}

QByteArray Preferences::windowGeometry() const
{
    return m_settings.value("geometry"_L1).toByteArray();
}

void Preferences::setWindowGeometry(const QByteArray &geometry)
{
    store(u"geometry"_s, geometry);
}

void Preferences::store(const QString &key, const QVariant &value)
{
    if (m_settings.value(key) == value)
        return;
    m_settings.setValue("version"_L1, std::max(preferencesVersion, m_settings.value("version"_L1).toInt()));
    m_settings.setValue(key, value);
    m_settings.sync();
    QFile::setPermissions(m_settings.fileName(), QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace capsule
