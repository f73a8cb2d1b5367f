#pragma once

#include "model/secrets/masked.h"

#include <QLabel>
#include <QTextLayout>

namespace capsule {

/// A wrapped text with the words that differ from an older one marked: struck out, or underlined.
/// A label with rich text would do the same several times slower, and by way of HTML.
class MarkedLabel : public QLabel {
    Q_OBJECT

public:
    enum class Shows { BothTexts, OnlyAfter };

    MarkedLabel(const MaskedText &before, const MaskedText &after, Shows shows = Shows::BothTexts,
                QWidget *parent = nullptr);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {60, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    mutable QTextLayout m_layout;
    mutable int m_width = -1; ///< That the layout was made for.
    mutable int m_height = 0;
};

} // namespace capsule
