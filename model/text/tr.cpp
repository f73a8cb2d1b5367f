#include "model/text/tr.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace capsule {

QString Tr::tr(const char *text, const char *disambiguation, qsizetype count)
{
    QString translated = QCoreApplication::translate("capsule::Tr", text, disambiguation, int(count));
    if (count >= 0)
        translated.replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1);
    return translated;
}

} // namespace capsule
