#pragma once

#include "widgets/theme/tone.h"

#include <QPushButton>

#include <functional>

namespace capsule {

/// Text for a button, a menu or a tab, where "&" would otherwise vanish.
QString withoutMnemonic(QString text);

/// "&Save" is "Save", and so is the Chinese way of marking the key, "Save(&S)".
QString labelOf(const QAction *action);

/// A click leaves the focus where it is, so that nothing moves under the pointer.
class Button : public QPushButton {
    Q_OBJECT

public:
    enum class Look { Normal, Primary, Link, Chip, WarningChip, AlarmChip, Segment };

    /// The text is shown as it is. `onClick` runs after the click has ended, so it may delete the button.
    Button(const QString &text, std::function<void()> onClick, Look look = Look::Normal);

    Look look() const { return m_look; }
    /// Between looks of one size: Normal and Primary, or the chips.
    void setLook(Look look);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool isChip() const { return m_look == Look::Chip || m_look == Look::WarningChip || m_look == Look::AlarmChip; }
    Tone chipTone() const;
    QColor fill() const;
    QColor ink() const;

    Look m_look;
};

} // namespace capsule
