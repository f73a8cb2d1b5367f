#include "model/base/tr.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

thread_local int englishScopes = 0;

} // namespace

Tr::InEnglish::InEnglish()
{
    ++englishScopes;
}

Tr::InEnglish::~InEnglish()
{
    --englishScopes;
}

QString Tr::tr(const char *text, const char *disambiguation, qsizetype count)
{
    QString translated = englishScopes > 0
        ? QString::fromUtf8(text).replace("%n"_L1, QString::number(count))
        : QCoreApplication::translate("capsule::Tr", text, disambiguation, int(count));
    if (count >= 0)
        translated.replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1);
    return translated;
}

} // namespace capsule
