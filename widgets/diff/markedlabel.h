#pragma once

#include "model/secrets/masked.h"
#include "widgets/textedit/renderedtext.h"

#include <QLabel>

namespace capsule {

/// An item as the form draws it, with the words that differ from an older one marked: struck out, or underlined.
/// A label with rich text would do the same several times slower, and by way of HTML.
class MarkedLabel : public QLabel {
    Q_OBJECT

public:
    enum class Shows { BothTexts, OnlyAfter };

    MarkedLabel(const MaskedText &before, const MaskedText &after, Shows shows = Shows::BothTexts,
                QWidget *parent = nullptr);

    /// For code, in which nothing is a marker.
    void setVerbatim();

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {60, fontMetrics().height()}; }

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    const RenderedText &rendered() const;

    Formats m_marks;
    Markup m_markup;
    mutable std::optional<RenderedText> m_rendered;
};

} // namespace capsule
