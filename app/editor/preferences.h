#pragma once

#include "widgets/common/theme.h"

#include <QSettings>

namespace capsule {

/// What the editor remembers for its user, in the platform's settings folder, owner-only.
class Preferences {
public:
    Preferences();

    Theme theme() const;
    void setTheme(Theme theme);
    QStringList recentFiles() const;
    void addRecentFile(const QString &path);
    void removeRecentFile(const QString &path);
    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

private:
    void store(const QString &key, const QVariant &value);

    QSettings m_settings;
};

} // namespace capsule
