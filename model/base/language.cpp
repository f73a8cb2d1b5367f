#include "model/base/language.h"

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
    if (chosen == "en"_L1)
        return;
    // In a macOS bundle, "Resources" takes the place of "share".
    const QString above = QCoreApplication::applicationDirPath() + "/.."_L1;
    for (const QString &catalogue :
         QStringList{above + "/share/capsule-editor/qtbase_"_L1, above + "/Resources/capsule-editor/qtbase_"_L1,
                     u":/translations/capsule_"_s}) {
        auto *translator = new QTranslator(application);
        translator->setObjectName(u"language"_s);
        if (translator->load(catalogue + chosen + ".qm"_L1))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace capsule
