#include "tests/support/registry.h"
#include "widgets/theme/flatstyle.h"
#include "widgets/theme/theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    const capsule::test::ScratchHome home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // That platform does not ask Windows for its fonts.
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    const QApplication application(argc, argv);
    QApplication::setStyle(new capsule::FlatStyle);
    capsule::applyTheme(capsule::Theme::Light);
    return capsule::test::runTests(QApplication::arguments());
}
