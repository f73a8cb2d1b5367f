#include "widgets/controls/noticebar.h"

#include "model/base/tr.h"

using namespace Qt::StringLiterals;

namespace capsule {

NoticeBar::NoticeBar(const QString &name, QWidget *parent)
    : Frame(Look::Strip, parent)
    , m_title(new Label)
    , m_message(wrappedLabel())
    , m_buttons(makeRow(nullptr, {}, 8))
{
    setObjectName(name);
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setFocusPolicy(Qt::NoFocus);
    QHBoxLayout *row = makeRow(this, {12, 6, 12, 6}, 10);
    // As tall with buttons as without, so that the view below does not jump.
    row->addStrut(fontMetrics().height() + 13);
    row->addWidget(m_title);
    row->addWidget(m_message, 1);
    row->addLayout(m_buttons);
    hide();
}

void NoticeBar::post(const Notice &notice)
{
    const QString oldText = isHidden() ? QString() : text();
    setTint(notice.tone);
    m_title->setTone(notice.tone);
    m_title->setText(glyphOf(notice.tone) + u' ' + notice.title);
    m_message->setText(notice.message);

    m_refresh = notice.refresh;
    m_actions = notice.actions;
    if (notice.isClosable)
        m_actions.append({u"✕"_s, [this] { hide(); }});
    QStringList labels;
    for (const Notice::Action &action : std::as_const(m_actions))
        labels += action.label;
    // The same buttons are kept, and with them the keyboard focus.
    if (std::exchange(m_labels, labels) != labels) {
        releaseFocus();
        clearLayout(m_buttons);
        for (qsizetype i = 0; i < m_actions.size(); ++i) {
            const bool closes = notice.isClosable && i == m_actions.size() - 1;
            const Button::Look look = m_actions[i].isPrimary ? Button::Look::Primary : Button::Look::Normal;
            const auto run = [this, label = labels[i]] {
                releaseFocus();
                if (const qsizetype index = m_labels.indexOf(label); index >= 0)
                    Notice::Action(m_actions[index]).run();
            };
            auto *button = new Button(labels[i], run, closes ? Button::Look::Link : look);
            button->setAccessibleName(closes ? Tr::tr("Close this notice") : labels[i]);
            m_buttons->addWidget(button);
        }
    }
    show();
    if (text() != oldText)
        announce(this, notice.title + u' ' + notice.message);
}

void NoticeBar::releaseFocus()
{
    if (isAncestorOf(window()->focusWidget()))
        emit focusReleased();
}

void NoticeBar::hideEvent(QHideEvent *)
{
    if (isHidden())
        releaseFocus();
}

void NoticeBar::refresh()
{
    // A copy, since it may post another notice.
    if (const std::function<void()> run = m_refresh; run && !isHidden())
        run();
}

bool NoticeBar::focusAction() const
{
    if (isHidden() || m_actions.isEmpty())
        return false;
    const qsizetype primary = std::ranges::find(m_actions, true, &Notice::Action::isPrimary) - m_actions.begin();
    m_buttons->itemAt(int(primary % m_actions.size()))->widget()->setFocus(Qt::TabFocusReason);
    return true;
}

QString NoticeBar::text() const
{
    return m_title->text() + u' ' + m_message->text();
}

} // namespace capsule
