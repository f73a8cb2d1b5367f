#pragma once

#include <QString>

namespace capsule {

/// The one translation context of the project, so that free functions can call tr() too.
struct Tr {
#ifdef ONLY_FOR_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(capsule::Tr)
#endif
    /// With a count, "(s)" in untranslated text becomes the English plural: "%n line(s)".
    static QString tr(const char *text, const char *disambiguation = nullptr, qsizetype count = -1);

    /// While one lives, tr() translates nothing on its thread. For text that is addressed to an agent.
    class InEnglish {
    public:
        InEnglish();
        ~InEnglish();
        Q_DISABLE_COPY_MOVE(InEnglish)
    };
};

} // namespace capsule
