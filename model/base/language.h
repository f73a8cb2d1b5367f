#pragma once

#include <QList>
#include <QString>

namespace capsule {

struct Language {
    QString code; ///< As in the name of its file in translations/.
    QString name; ///< In that language.
    bool isMachineTranslated = true;
};

QList<Language> languages();

/// Makes tr() and Qt's own texts speak a language from now on. An empty code follows CAPSULE_LANGUAGE,
/// or else the system.
void useLanguage(const QString &code);

} // namespace capsule
