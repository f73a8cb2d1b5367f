#pragma once

#include "app/editor/window/mainwindow.h"

namespace capsule {

/// What one start of the program asks for.
struct Launch {
    QStringList paths; ///< Absolute.
    bool opensDemo = false;
    bool showsBoard = false;
    std::optional<View> view;

    /// For handing over to the editor that is running.
    QStringList toMessage() const;
    static Launch fromMessage(const QStringList &message);
};

/// Owns the window: makes it, makes it again for a new language or font, and brings it what is to be opened.
class Launcher : public QObject {
    Q_OBJECT

public:
    /// `theme` outranks the preferences until those are changed.
    explicit Launcher(Preferences::Memory memory, std::optional<Theme> theme = {});

    MainWindow &window() const { return *m_window; }
    /// Shows the window with what is asked for. Returns the first failure, which the window shows too.
    Result<> launch(const Launch &launch);
    /// The same, for a second start: the window also comes to the front.
    void receive(const QStringList &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void makeWindow();
    void activateWindow(const QString &token);
    void followTheme();
    void followAppearance();

    Preferences m_preferences;
    std::optional<Theme> m_theme;
    Appearance m_shown;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace capsule
