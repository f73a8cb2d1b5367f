#include "app/editor/mainwindow.h"
#include "model/secrets/redaction.h"
#include "model/text/tr.h"
#include "model/workspace/printing.h"
#include "model/workspace/terminal.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QImageWriter>
#include <QOperatingSystemVersion>
#include <QStyleHints>

#include <algorithm>
#include <cstdio>
#include <span>

using namespace capsule;
using namespace std::chrono_literals;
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
        return argument.startsWith("--screenshot") || argument == "--help" || argument == "-h"
            || argument == "--version" || argument == "-v";
    });
}

void drawOffscreen()
{
    // Windows needs no display, and that platform would find no fonts there.
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        return;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // That platform warns of each window feature that it lacks.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (!message.startsWith("This plugin does not support"_L1))
                usual(type, context, message);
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

void printFindings(DocumentPage &page)
{
    const Inspection &inspection = page.inspector().currentInspection();
    Report report{page.inspector().verdict().value_or(Verdict()), inspection.findings};
    report.verdict.summary = masked(report.verdict.summary);
    for (const QString &line :
         reportLines(page.document().project().relativePath(page.document().path()), inspection.outline, report))
        writeText(stdout, printable(line) + u'\n');
}

/// Draws the window once no job has had anything to deliver for a few turns, and ends the program.
void drawWhenSettled(MainWindow &window, const QString &picture, bool printsFindings)
{
    auto *timer = new QTimer(&window);
    QObject::connect(
        timer, &QTimer::timeout, &window, [&window, timer, picture, printsFindings, quietTurns = 0]() mutable {
            quietTurns = Job::isAnyRunning() ? 0 : quietTurns + 1;
            if (quietTurns < 4)
                return;
            timer->stop();
            for (DocumentPage *page : printsFindings ? window.pages() : QList<DocumentPage *>())
                printFindings(*page);
            QImageWriter writer(picture, "png");
            QCoreApplication::exit(writer.write(window.grab().toImage())
                                       ? 0
                                       : failWith(Tr::tr("Cannot write %1: %2.").arg(picture, writer.errorString())));
        });
    timer->start(15ms);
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

    const QStringList views{u"form"_s, u"source"_s, u"history"_s, u"migrate"_s, u"board"_s};
    const QStringList themes{u"system"_s, u"light"_s, u"dark"_s};
    const QCommandLineOption demo(u"demo"_s, Tr::tr("Open a demo project, made in a temporary folder."));
    const QCommandLineOption view(u"view"_s, Tr::tr("Start in this view: %1.").arg(views.join(", "_L1)), u"VIEW"_s,
                                  views.first());
    const QCommandLineOption theme(u"theme"_s, Tr::tr("Use this theme for now: %1.").arg(themes.join(", "_L1)),
                                   u"THEME"_s, themes.first());
    const QCommandLineOption screenshot(u"screenshot"_s,
                                        Tr::tr("Draw the window once loaded, and exit. Needs no display."), u"PNG"_s);
    const QCommandLineOption findings(u"print-findings"_s, Tr::tr("With --screenshot, print the findings too."));
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Edit the handoff files that carry a project's state between AI coding sessions."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({demo, view, theme, screenshot, findings});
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

    const auto followTheme = [&] {
        applyTheme(parser.isSet(theme) ? Theme(themes.indexOf(parser.value(theme))) : Preferences().theme());
    };
    followTheme();
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, &application, followTheme);
    const bool onlyDraws = parser.isSet(screenshot);
    MainWindow window(onlyDraws ? MainWindow::Memory::Forgets : MainWindow::Memory::Remembers);
#ifdef Q_OS_WIN
    window.setAttribute(Qt::WA_DontShowOnScreen, onlyDraws);
#endif
    window.show();
    QList<Result<DocumentPage *>> opened;
    if (parser.isSet(demo))
        opened += window.openDemo();
    for (const QString &path : parser.positionalArguments())
        opened += window.open(path);
    for (const Result<DocumentPage *> &page : std::as_const(opened)) {
        if (!page && onlyDraws)
            return failWith(page.error().message);
    }
    if (parser.value(view) == views.last())
        window.showHome();
    else if (DocumentPage *page = window.currentPage())
        page->showView(View(views.indexOf(parser.value(view))));
    if (onlyDraws)
        drawWhenSettled(window, parser.value(screenshot), parser.isSet(findings));
    return QApplication::exec();
}
