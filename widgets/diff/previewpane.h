#pragma once

#include "model/secrets/masked.h"
#include "model/text/diff.h"
#include "widgets/controls/pane.h"
#include "widgets/theme/tone.h"

namespace capsule {

/// What is about to be written: a card with a diff for each file, and notes among them.
class PreviewPane : public Pane {
    Q_OBJECT

public:
    explicit PreviewPane(QWidget *parent = nullptr);

    void clear();
    void addNote(const QString &text, Tone tone);
    void addFile(const QString &name, const Masked<TextDiff> &change);
};

} // namespace capsule
