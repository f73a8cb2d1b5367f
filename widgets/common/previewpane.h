#pragma once

#include "widgets/common/pane.h"
#include "widgets/common/tone.h"

namespace capsule {

/// What is about to be written: a card with a diff for each file, and notes among them.
class PreviewPane : public Pane {
    Q_OBJECT

public:
    explicit PreviewPane(QWidget *parent = nullptr);

    void clear();
    void addNote(const QString &text, Tone tone);
    /// The texts must be masked already.
    void addFile(const QString &name, const QString &before, const QString &after);
};

} // namespace capsule
