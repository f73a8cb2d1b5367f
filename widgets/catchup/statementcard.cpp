#include "widgets/catchup/statementcard.h"

#include "model/base/tr.h"
#include "model/outline/spans.h"
#include "model/text/words.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

Qt::Key keyOf(Remedy remedy)
{
    constexpr std::array keys{Qt::Key_T, Qt::Key_U, Qt::Key_Delete, Qt::Key_E, Qt::Key_S};
    return keys.at(size_t(remedy));
}

QString labelOf(Remedy remedy)
{
    return QStringList{Tr::tr("Tick off"), Tr::tr("Update"), Tr::tr("Remove"), Tr::tr("Edit"), Tr::tr("Still true")}.at(
        int(remedy));
}

Label *smallLabel(const QString &text, Tone tone)
{
    Label *label = wrappedLabel(text, tone);
    label->setFont(smallFont(label->font()));
    return label;
}

/// A label wraps only at spaces, and a long path would be cut off.
QString breakable(QString text)
{
    static const QRegularExpression inLongWord(uR"((\S{12,}?[/_.(]|\S{24})(?=\S{4}))"_s);
    return text.replace(inLongWord, u"\\1\u200B"_s);
}

QWidget *makeCodeLine(const Evidence &evidence)
{
    auto *box = new Frame(Frame::Look::Inset);
    box->setTint(evidence.isLineRemoved ? Tone::Error : Tone::Success);
    QVBoxLayout *column = makeColumn(box, {8, 5, 8, 5}, 2);
    const QString place = evidence.line > 0 ? u"%1:%2"_s.arg(evidence.path).arg(evidence.line) : evidence.path;
    const QString line = (evidence.isLineRemoved ? u"− "_s : u"+ "_s) + excerpt(evidence.lineText, 120);
    for (Label *label : {wrappedLabel(breakable(place), Tone::Muted), wrappedLabel(breakable(line))}) {
        label->setFont(smallFont(codeFont()));
        column->addWidget(label);
    }
    return box;
}

} // namespace

StatementCard::StatementCard(const ReviewEntry &entry, const QList<Remedy> &remedies, Tone tone)
    : Flowing(Look::Card)
    , m_evidence(entry.reasons.first().evidence)
    , m_remedies(remedies)
{
    const ReviewEntry::Reason &first = entry.reasons.first();
    static const QRegularExpression headingMarks(uR"(\A#+\s)"_s);
    const QString words = excerpt(withoutMarkers(*entry.words), 220).remove(headingMarks);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(first.title + ": "_L1 + words);
    setAccessibleDescription(first.message);

    Label *heading = smallLabel(first.title + u" · "_s + excerpt(*entry.section, 40), tone);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    QVBoxLayout *column = makeColumn(this, {11, 9, 11, 9}, 5);
    column->addWidget(heading);
    column->addWidget(wrappedLabel(breakable(words)));
    for (const ReviewEntry::Reason &reason : entry.reasons.mid(0, 3))
        addEvidence(column, reason);
    m_details += makeButtons();
    column->addWidget(m_details.last());
    setCurrent(false);
}

void StatementCard::addEvidence(QVBoxLayout *column, const ReviewEntry::Reason &reason)
{
    const Evidence &evidence = reason.evidence;
    const bool isFirst = column->count() == 2;
    QList<QWidget *> parts{smallLabel(breakable(reason.message), Tone::Muted)};
    if (!evidence.commit.id.isEmpty()) {
        auto *commit = new Flowing<QWidget>;
        auto *hash = new Button(
            git::shortId(evidence.commit.id),
            [this, evidence] { emit commitRequested(evidence.commit.id, evidence.path); }, Button::Look::Link);
        hash->setFont(smallFont(codeFont()));
        hash->setAccessibleName(Tr::tr("Open commit %1").arg(hash->text()));
        hash->setToolTip(plainToolTip(Tr::tr("Open this commit (%1)").arg(u'C')));
        QHBoxLayout *row = makeRow(commit, {}, 4);
        row->addWidget(hash, 0, Qt::AlignTop);
        const QString date = QLocale().toString(evidence.commit.date.date(), u"d MMM"_s);
        row->addWidget(smallLabel(breakable(excerpt(evidence.commit.subject, 90)) + u" · "_s + date, Tone::Plain), 1);
        parts += commit;
    }
    // A card that is not the current one shows only the commit, or else the finding.
    const QWidget *alwaysShown = isFirst ? parts.last() : nullptr;
    if (!evidence.messageLine.isEmpty() && evidence.messageLine != evidence.commit.subject)
        parts += smallLabel(u"“%1”"_s.arg(breakable(excerpt(evidence.messageLine, 160))), Tone::Plain);
    if (!evidence.lineText.isEmpty())
        parts += makeCodeLine(evidence);
    for (QWidget *part : std::as_const(parts)) {
        column->addWidget(part);
        if (part != alwaysShown)
            m_details += part;
    }
}

QWidget *StatementCard::makeButtons()
{
    auto *buttons = new QWidget;
    auto *grid = new QGridLayout(buttons);
    grid->setContentsMargins(0, 3, 0, 0);
    grid->setSpacing(5);
    for (int i = 0; const Remedy remedy : std::as_const(m_remedies)) {
        auto *button = new Button(
            labelOf(remedy), [this, remedy] { emit remedyChosen(remedy); },
            i == 0 ? Button::Look::Primary : Button::Look::Normal);
        button->setToolTip(QKeySequence(keyOf(remedy)).toString(QKeySequence::NativeText));
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        grid->addWidget(button, i / 2, i % 2);
        ++i;
    }
    return buttons;
}

void StatementCard::setCurrent(bool isCurrent)
{
    setMarked(isCurrent);
    setFocusPolicy(isCurrent ? Qt::StrongFocus : Qt::ClickFocus);
    for (QWidget *detail : std::as_const(m_details))
        detail->setVisible(isCurrent);
}

void StatementCard::focusInEvent(QFocusEvent *event)
{
    Frame::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason)
        emit focused();
}

void StatementCard::keyPressEvent(QKeyEvent *event)
{
    const auto chosen = isEnter(event) ? m_remedies.begin() : std::ranges::find(m_remedies, event->key(), keyOf);
    // A key that is held down must not go on to the cards below.
    const bool isPlain = !(event->modifiers() & ~Qt::KeypadModifier) && !event->isAutoRepeat();
    if (isPlain && chosen != m_remedies.end())
        emit remedyChosen(*chosen);
    else if (isPlain && event->key() == Qt::Key_C && !m_evidence->commit.id.isEmpty())
        emit commitRequested(m_evidence->commit.id, m_evidence->path);
    else
        Frame::keyPressEvent(event);
}

} // namespace capsule
