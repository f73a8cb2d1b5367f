#include "model/text/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The first of the user's languages that the product speaks.
QString systemLanguage()
{
    const QString named = qEnvironmentVariable("CAPSULE_LANGUAGE");
    for (const QString &name : named.isEmpty() ? QLocale::system().uiLanguages() : QStringList{named}) {
        const QLocale wanted(name);
        for (const Language &language : languages()) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return language.code;
        }
    }
    return u"en"_s;
}

} // namespace

QList<Language> languages()
{
    return {
        {u"en"_s, u"English"_s, false}, {u"de"_s, u"Deutsch"_s}, {u"es"_s, u"Español"_s}, {u"zh_CN"_s, u"简体中文"_s}};
}

void useLanguage(const QString &code)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(u"language"_s, Qt::FindDirectChildrenOnly));
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    // The locale also picks the Chinese forms of characters that Japanese shares.
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    for (const QLatin1StringView catalogue : {"qtbase"_L1, "capsule"_L1}) {
        auto *translator = new QTranslator(application);
        translator->setObjectName(u"language"_s);
        if (chosen != "en"_L1 && translator->load(u":/translations/%1_%2.qm"_s.arg(catalogue, chosen)))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace capsule
