// The portable folder carries one font, for a system that has none. Anywhere else this costs one look at the disk.

#include <QCoreApplication>
#include <QFile>
#include <QFontDatabase>

namespace {

void loadSpareFont()
{
    const QString font = QCoreApplication::applicationDirPath() + QLatin1StringView("/../lib/spare-font.ttf");
    // Qt lists Serif, Sans Serif and Monospace even when no font stands behind them.
    constexpr int genericFamilies = 3;
    if (QFile::exists(font) && QFontDatabase::families().size() <= genericFamilies)
        QFontDatabase::addApplicationFont(font);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(loadSpareFont)
