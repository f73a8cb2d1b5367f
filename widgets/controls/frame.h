#pragma once

#include "widgets/theme/tone.h"

#include <QWidget>

#include <optional>

namespace capsule {

/// A card, a strip or a line, in the theme's colours.
class Frame : public QWidget {
    Q_OBJECT

public:
    enum class Look { Card, Ghost, Strip, Toolbar, Status, Inset, Rule };

    explicit Frame(Look look, QWidget *parent = nullptr);

    void setTint(Tone tone);
    /// Outlines it in the accent colour.
    void setMarked(bool isMarked);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QColor fill() const;

    Look m_look;
    std::optional<Tone> m_tint;
    bool m_isMarked = false;
};

} // namespace capsule
