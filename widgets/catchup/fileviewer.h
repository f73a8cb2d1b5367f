#pragma once

#include "model/secrets/masked.h"
#include "widgets/dialogs/sheet.h"

namespace capsule {

/// A file of the project, to be read but not changed.
class FileViewer : public Sheet {
    Q_OBJECT

public:
    /// It opens at `line`, counted from 1, unless that is 0.
    FileViewer(const QString &name, const MaskedText &text, int line, QWidget *parent);
};

} // namespace capsule
