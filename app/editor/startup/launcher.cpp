#include "app/editor/startup/launcher.h"

#include "model/base/language.h"
#include "model/base/tr.h"
#include "widgets/theme/flatstyle.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QThreadPool>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Wayland lets a window come to the front only with this, which the desktop gave to the second start.
constexpr auto activationVariable = "XDG_ACTIVATION_TOKEN";

enum MessagePart { ActivationPart, DemoPart, ViewPart, FirstPathPart };

} // namespace

QStringList Launch::toMessage() const
{
    const QString viewId = view ? viewIds().at(int(*view)) : QString();
    return QStringList{qEnvironmentVariable(activationVariable), opensDemo ? u"demo"_s : QString(),
                       showsBoard ? u"board"_s : viewId}
    + paths;
}

Launch Launch::fromMessage(const QStringList &message)
{
    const qsizetype view = viewIds().indexOf(message.value(ViewPart));
    return {.paths = message.mid(FirstPathPart),
            .opensDemo = !message.value(DemoPart).isEmpty(),
            .showsBoard = message.value(ViewPart) == "board"_L1,
            .view = view < 0 ? std::nullopt : std::optional(View(view))};
}

Launcher::Launcher(Preferences::Memory memory, std::optional<Theme> theme)
    : m_preferences(memory)
    , m_theme(theme)
{
    QApplication::setStyle(new FlatStyle);
    connect(&m_preferences, &Preferences::appearanceChanged, this, &Launcher::followAppearance, Qt::QueuedConnection);
#ifdef Q_OS_MACOS
    qApp->installEventFilter(this); // Only macOS opens files by an event, and a filter here sees every event.
#endif
    makeWindow();
}

void Launcher::makeWindow()
{
    m_window.reset();
    m_shown = m_preferences.appearance();
    useLanguage(m_shown.language);
    applyFonts(m_shown.fonts);
    followTheme();
    m_window = std::make_unique<MainWindow>(m_preferences);
    if (m_preferences.remembers())
        m_window->area().arrange(m_preferences.arrangement());
}

void Launcher::followTheme()
{
    applyTheme(m_theme.value_or(m_preferences.appearance().theme));
}

void Launcher::followAppearance()
{
    const Appearance wanted = m_preferences.appearance();
    m_theme.reset();
    followTheme();
    if (wanted.language == m_shown.language && wanted.fonts == m_shown.fonts)
        return;
    if (m_window->area().hasUnsavedEdits()) {
        const auto saveAndApply = [this] {
            if (m_window->area().saveAll())
                emit m_preferences.appearanceChanged();
        };
        m_window->area().noticeBar()->post(
            {Tone::Accent,
             Tr::tr("Not applied yet"),
             Tr::tr("The new language or font comes with the next start. To have it now, save all edits."),
             {{Tr::tr("Save all and apply"), saveAndApply}}});
        return;
    }
    m_preferences.setArrangement(m_window->area().arrangement());
    const QEventLoopLocker keepsRunning;
    makeWindow();
    m_window->show();
}

Result<> Launcher::launch(const Launch &launch)
{
    const Result<> demo = launch.opensDemo ? m_window->area().openDemo().transform([](FileTab *) {}) : Result<>();
    QStringList files;
    for (const QString &path : launch.paths) {
        if (launch.showsBoard && QFileInfo(path).isDir())
            m_window->area().boardFlow().addFolder(path);
        else
            files += path;
    }
    const Result<> opened = m_window->area().openEach(files);
    if (launch.showsBoard && opened)
        m_window->area().showBoard();
    else if (FileTab *tab = m_window->area().currentTab(); tab && launch.view)
        tab->page().showView(*launch.view);
    m_window->show();
    return demo ? opened : demo;
}

void Launcher::receive(const QStringList &message)
{
    std::ignore = launch(Launch::fromMessage(message));
    m_window->setWindowState(m_window->windowState() & ~Qt::WindowMinimized);
    m_window->raise();
    activateWindow(message.value(ActivationPart));
}

void Launcher::activateWindow(const QString &token)
{
    if (!token.isEmpty()) {
        // Qt takes the token only from the environment, which is unsafe to change while a worker may read it.
        if (QThreadPool::globalInstance()->activeThreadCount() > 0) {
            QTimer::singleShot(std::chrono::milliseconds(20), this, [this, token] { activateWindow(token); });
            return;
        }
        qputenv(activationVariable, token.toUtf8());
    }
    m_window->activateWindow();
}

bool Launcher::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return QObject::eventFilter(watched, event);
    std::ignore = launch({.paths = {static_cast<QFileOpenEvent *>(event)->file()}});
    return true;
}

} // namespace capsule
