#include "app/editor/startup/screenshot.h"

#include "app/editor/window/mainwindow.h"
#include "model/base/terminal.h"
#include "model/base/tr.h"
#include "model/lint/report.h"
#include "model/text/printable.h"

#include <QImageWriter>
#include <QOperatingSystemVersion>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace capsule {
namespace {

void printFindings(FileTab *tab)
{
    const Inspection &inspection = tab->inspector().currentInspection();
    const Report report{tab->inspector().verdict().value_or(Verdict()), inspection.findings};
    for (const QString &line :
         reportLines(tab->document().project().relativePath(tab->document().path()), inspection.outline, report))
        writeText(stdout, printable(line) + u'\n');
}

Result<> writePicture(MainWindow &window, const QString &picture)
{
    QImageWriter writer(picture, "png");
    if (!writer.write(window.grab().toImage()))
        return failure(Tr::tr("Cannot write %1: %2.").arg(picture, writer.errorString()));
    return {};
}

} // namespace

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

void drawWhenSettled(MainWindow &window, const QString &picture, bool printsFindings,
                     const std::function<void(const Result<> &)> &finish)
{
    auto *timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, &window, [=, &window, quietTurns = 0]() mutable {
        quietTurns = Job::isAnyRunning() ? 0 : quietTurns + 1;
        if (quietTurns < 4)
            return;
        timer->stop();
        if (printsFindings)
            std::ranges::for_each(window.area().tabs(), printFindings);
        finish(writePicture(window, picture));
    });
    timer->start(15ms);
}

} // namespace capsule
