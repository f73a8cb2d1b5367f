#include "app/editor/window/preferences.h"

#include "model/storage/userfolders.h"

#include <QEvent>
#include <QFile>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int preferencesVersion = 1;
constexpr qsizetype mostRecentFiles = 10;

/// The first choice stands in for an unknown one.
template <typename Choice>
Choice choiceOf(const QStringList &ids, const QString &id)
{
    return Choice(std::max<qsizetype>(0, ids.indexOf(id)));
}

} // namespace

Preferences::Preferences(Memory memory)
    : m_memory(memory)
    , m_settings(preferencesFile(), QSettings::IniFormat)
{
}

Appearance Preferences::appearance() const
{
    return {choiceOf<Theme>(themeIds(), value(u"theme"_s).toString()),
            value(u"language"_s).toString(),
            {value(u"font"_s).toString(), value(u"codeFont"_s).toString(),
             std::clamp(value(u"fontSize"_s).toInt(), 0, 72)}};
}

void Preferences::setAppearance(const Appearance &appearance)
{
    store(u"theme"_s, themeIds().at(int(appearance.theme)));
    store(u"language"_s, appearance.language);
    store(u"font"_s, appearance.fonts.text);
    store(u"codeFont"_s, appearance.fonts.code);
    store(u"fontSize"_s, appearance.fonts.size);
    emit appearanceChanged();
}

QStringList Preferences::recentFiles() const
{
    return value(u"recent"_s).toStringList();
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

QStringList Preferences::boardFolders() const
{
    return value(u"folders"_s).toStringList();
}

void Preferences::setBoardFolders(const QStringList &folders)
{
    store(u"folders"_s, folders);
}

Arrangement Preferences::arrangement() const
{
    Arrangement arrangement{.current = value(u"currentTab"_s).toString(),
                            .geometry = value(u"geometry"_s).toByteArray(),
                            .panels = value(u"panels"_s).toByteArray()};
    const QStringList views = value(u"tabViews"_s).toStringList();
    for (const QString &path : value(u"tabs"_s).toStringList())
        arrangement.tabs.append({path, choiceOf<View>(viewIds(), views.value(arrangement.tabs.size()))});
    return arrangement;
}

void Preferences::setArrangement(const Arrangement &arrangement)
{
    QStringList paths;
    QStringList views;
    for (const Arrangement::Tab &tab : arrangement.tabs) {
        paths += tab.path;
        views += viewIds().at(int(tab.view));
    }
    store(u"tabs"_s, paths);
    store(u"tabViews"_s, views);
    store(u"currentTab"_s, arrangement.current);
    store(u"geometry"_s, arrangement.geometry);
    store(u"panels"_s, arrangement.panels);
}

QVariant Preferences::value(const QString &key) const
{
    return m_unstored.value(key, m_settings.value(key));
}

void Preferences::store(const QString &key, const QVariant &value)
{
    if (!remembers()) {
        m_unstored.insert(key, value);
        return;
    }
    if (m_settings.value(key) == value)
        return;
    // Later writes keep the file's mode, and QSettings gathers them into one.
    if (!m_settings.contains("version"_L1)) {
        m_settings.setValue("version"_L1, preferencesVersion);
        m_settings.sync();
        QFile::setPermissions(m_settings.fileName(), QFile::ReadOwner | QFile::WriteOwner);
    }
    m_settings.setValue(key, value);
}

} // namespace capsule
