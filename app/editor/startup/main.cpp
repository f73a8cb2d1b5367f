#include "app/editor/startup/launcher.h"
#include "app/editor/startup/screenshot.h"
#include "model/base/language.h"
#include "model/base/terminal.h"
#include "model/base/tr.h"
#include "model/storage/inbox.h"
#include "model/text/printable.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>
#include <span>

using namespace capsule;
using namespace Qt::StringLiterals;

namespace {

constexpr int couldNotDoIt = 2;

int failWith(const QString &cause)
{
    writeText(stderr, "capsule-editor: "_L1 + printable(cause) + u'\n');
    return couldNotDoIt;
}

/// The platform is chosen before QApplication can parse anything.
bool needsNoDisplay(std::span<char *> arguments)
{
    return std::ranges::any_of(arguments, [](QByteArrayView argument) {
        return argument.startsWith("--screenshot") || argument.startsWith("--help") || argument == "-h"
            || argument == "--version" || argument == "-v";
    });
}

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

QIcon windowIcon()
{
    QIcon icon;
    for (const int size : {16, 32, 48, 128})
        icon.addFile(u":/icons/capsule-editor-%1.png"_s.arg(size), {size, size});
    return icon;
}

QString descriptionWithExamples()
{
    const auto example = [](QLatin1StringView arguments, const QString &effect) {
        return "  capsule-editor "_L1 + QString(arguments).leftJustified(22) + effect;
    };
    return QStringList{Tr::tr("Edit the handoff files that carry a project's state between AI coding sessions."),
                       {},
                       Tr::tr("Examples:"),
                       example("."_L1, Tr::tr("Open this project's capsule.")),
                       example("--view history ."_L1, Tr::tr("See what changed in it.")),
                       example("--view board ~/code"_L1, Tr::tr("Add a folder to the board"))}
        .join(u'\n');
}

} // namespace

int main(int argc, char *argv[])
{
    if (needsNoDisplay({argv, size_t(argc)}))
        drawOffscreen();
    if (!hasDisplay())
        return failWith(Tr::tr("There is no display. “--screenshot FILE.png” draws the window without one."));
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"capsule-editor"_s);
    QApplication::setApplicationVersion(u"" CAPSULE_VERSION ""_s);

    QApplication::setDesktopFileName(u"capsule-editor"_s);
    useLanguage(Preferences().appearance().language);

    const QStringList views = viewIds() << u"board"_s;
    const QStringList themes = themeIds();
    const QCommandLineOption demo(u"demo"_s, Tr::tr("Open a demo project, made in a temporary folder."));
    const QCommandLineOption view(u"view"_s, Tr::tr("Start in this view: %1.").arg(views.join(", "_L1)), u"VIEW"_s,
                                  views.first());
    const QCommandLineOption theme(u"theme"_s, Tr::tr("Use this theme for now: %1.").arg(themes.join(", "_L1)),
                                   u"THEME"_s, themes.first());
    const QCommandLineOption screenshot(u"screenshot"_s,
                                        Tr::tr("Draw the window once loaded, and exit. Needs no display."), u"PNG"_s);
    const QCommandLineOption findings(u"print-findings"_s, Tr::tr("With --screenshot, print the findings too."));
    const QCommandLineOption newWindow(u"new-window"_s, Tr::tr("Open another window, even if one is running."));
    QCommandLineParser parser;
    parser.setApplicationDescription(descriptionWithExamples());
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({demo, view, theme, newWindow, screenshot, findings});
    parser.addPositionalArgument(u"files"_s, Tr::tr("Files, or project folders."), u"[FILE or FOLDER...]"_s);
    if (!parser.parse(QApplication::arguments()))
        return failWith(parser.errorText());
    // On Windows the parser would show these in a message box.
    if (parser.isSet(u"help"_s) || parser.isSet(u"version"_s)) {
        writeText(stdout, parser.isSet(u"version"_s) ? u"capsule-editor " CAPSULE_VERSION "\n"_s : parser.helpText());
        return 0;
    }
    parser.process(application);
    for (const auto &[option, choices] : {std::pair(view, views), std::pair(theme, themes)}) {
        if (!choices.contains(parser.value(option)))
            return failWith(Tr::tr("--%1 takes one of %2, not “%3”.")
                                .arg(option.names().first(), choices.join(", "_L1), parser.value(option)));
    }

    Launch launch{.opensDemo = parser.isSet(demo), .showsBoard = parser.value(view) == views.last()};
    if (parser.isSet(view) && !launch.showsBoard)
        launch.view = View(views.indexOf(parser.value(view)));
    for (const QString &path : parser.positionalArguments())
        launch.paths += QFileInfo(path).absoluteFilePath();
    const bool onlyDraws = parser.isSet(screenshot);
    Inbox inbox(qEnvironmentVariable("WAYLAND_DISPLAY") + qEnvironmentVariable("DISPLAY"));
    const bool joins = !onlyDraws && !parser.isSet(newWindow);
    if (joins && !inbox.claim() && inbox.send(launch.toMessage()))
        return 0;

    QApplication::setWindowIcon(windowIcon());
    Launcher launcher(onlyDraws ? Preferences::Memory::Forgets : Preferences::Memory::Remembers,
                      parser.isSet(theme) ? std::optional(Theme(themes.indexOf(parser.value(theme)))) : std::nullopt);
#ifdef Q_OS_WIN
    launcher.window().setAttribute(Qt::WA_DontShowOnScreen, onlyDraws);
#endif
    QObject::connect(&inbox, &Inbox::received, &launcher, &Launcher::receive);
    if (const Result<> launched = launcher.launch(launch); !launched && onlyDraws)
        return failWith(launched.error().message);
    if (onlyDraws)
        drawWhenSettled(launcher.window(), parser.value(screenshot), parser.isSet(findings), [](const Result<> &drawn) {
            QCoreApplication::exit(drawn ? 0 : failWith(drawn.error().message));
        });
    return QApplication::exec();
}
