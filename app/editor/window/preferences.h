#pragma once

#include "app/editor/page/view.h"
#include "widgets/theme/theme.h"

#include <QSettings>

namespace capsule {

/// The open tabs and how they are laid out.
struct Arrangement {
    struct Tab {
        QString path;
        View view = View::Form;
    };

    QList<Tab> tabs;
    QString current; ///< A tab's path. Empty for the board.
    QByteArray geometry;
    QByteArray panels; ///< The widths of the outline and the problems.
};

/// What the editor remembers for its user, in the platform's settings folder, owner-only.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// A window that is opened only to be drawn must leave no trace.
    enum class Memory { Remembers, Forgets };

    explicit Preferences(Memory memory = Memory::Remembers);

    bool remembers() const { return m_memory == Memory::Remembers; }

    Appearance appearance() const;
    void setAppearance(const Appearance &appearance);
    QStringList recentFiles() const;
    void addRecentFile(const QString &path);
    void removeRecentFile(const QString &path);
    QStringList boardFolders() const;
    void setBoardFolders(const QStringList &folders);
    Arrangement arrangement() const;
    void setArrangement(const Arrangement &arrangement);

signals:
    void appearanceChanged();

private:
    QVariant value(const QString &key) const;
    void store(const QString &key, const QVariant &value);

    Memory m_memory;
    QSettings m_settings;
    QVariantHash m_unstored; ///< What was set while it forgets.
};

} // namespace capsule
