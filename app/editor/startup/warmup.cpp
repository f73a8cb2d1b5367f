#include "app/editor/startup/warmup.h"

#include "model/outline/outline.h"
#include "model/storage/files.h"

#include <QApplication>
#include <QIcon>
#include <QLibrary>
#include <QThreadPool>

#include <clocale>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Qt would do this on the GUI thread, at the first font, and offers no way to do it earlier.
void readFontConfiguration()
{
#ifdef Q_OS_LINUX
    if (const QFunctionPointer init = QLibrary::resolve(u"fontconfig"_s, 1, "FcInit"))
        reinterpret_cast<int (*)()>(init)();
#endif
}

} // namespace

void warmUp()
{
#ifdef Q_OS_LINUX
    // Qt is about to do the same, and the locale must not change while Fontconfig reads numbers.
    std::setlocale(LC_ALL, "");
#endif
    QThreadPool::globalInstance()->start([] {
        readFontConfiguration();
        // The first parse loads the formats and compiles patterns.
        parseOutline(QString::fromUtf8(readResource(u"demo/capsule-4.md"_s)));
    });
}

// Reading the first image loads every image plugin.
void loadWindowIcon(Job &job)
{
    job.start(
        [](const Job::Ticket &) {
            QList<QImage> images;
            for (const int size : {16, 32, 48, 128})
                images += QImage(u":/icons/capsule-editor-%1.png"_s.arg(size));
            return images;
        },
        [](const QList<QImage> &images) {
            QIcon icon;
            for (const QImage &image : images)
                icon.addPixmap(QPixmap::fromImage(image));
            QApplication::setWindowIcon(icon);
        });
}

} // namespace capsule
