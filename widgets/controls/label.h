#pragma once

#include "widgets/theme/tone.h"

#include <QLabel>

namespace capsule {

/// Shows its text as it is, never as HTML, in a tone of the theme.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, Tone tone = Tone::Plain);

    void setTone(Tone tone);

protected:
    void changeEvent(QEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
};

/// Wrapped, and able to shrink.
Label *wrappedLabel(const QString &text = {}, Tone tone = Tone::Plain);
Label *titleLabel(const QString &text = {});
/// The small capitals above a list.
Label *captionLabel(const QString &text = {});

} // namespace capsule
