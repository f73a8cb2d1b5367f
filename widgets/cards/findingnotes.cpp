#include "widgets/cards/findingnotes.h"

#include "widgets/controls/parts.h"

namespace capsule {

FindingNotes::FindingNotes(QWidget *parent)
    : QWidget(parent)
{
    makeColumn(this, {4, 1, 0, 3}, 2);
    setFont(smallFont(font()));
    hide();
}

void FindingNotes::setFindings(const QList<Finding> &findings)
{
    // The problems list has them all.
    m_findings = findings.mid(0, 8);
    QStringList shown;
    for (const Finding &finding : std::as_const(m_findings))
        shown += idOf(finding.severity) + finding.message + QString::number(finding.fixes.size());
    if (std::exchange(m_shown, shown) == shown)
        return;

    auto *column = static_cast<QVBoxLayout *>(layout());
    clearLayout(column);
    for (qsizetype i = 0; i < m_findings.size(); ++i) {
        const Finding &finding = m_findings[i];
        const Tone tone = toneOf(finding.severity);
        QLabel *message = wrappedLabel(glyphOf(tone) + u' ' + finding.message, tone);
        message->setFont(font());
        QHBoxLayout *row = makeRow(nullptr, {}, 4);
        // Several fixes get a line of their own, so that the message is not squeezed.
        if (finding.fixes.size() > 1) {
            column->addWidget(message);
            row->addSpacing(10);
        } else {
            row->addWidget(message, 1);
        }
        for (qsizetype fix = 0; fix < finding.fixes.size(); ++fix) {
            const auto choose = [this, i, fix] {
                if (i < m_findings.size())
                    emit fixChosen(Finding(m_findings[i]), fix);
            };
            auto *button = new Button(finding.fixes[fix].label, choose, Button::Look::Link);
            button->setFont(font());
            button->setFocusPolicy(Qt::NoFocus); // From the keyboard, the fixes are in the Quick fix menu.
            row->addWidget(button, 0, Qt::AlignTop);
        }
        if (finding.fixes.size() > 1)
            row->addStretch();
        column->addLayout(row);
    }
    showNewChildren(this);
    setVisible(!m_findings.isEmpty());
}

} // namespace capsule
