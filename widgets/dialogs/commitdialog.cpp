#include "widgets/dialogs/commitdialog.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "widgets/diff/previewpane.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace capsule {

CommitDialog::CommitDialog(const CommitPlan &plan, QWidget *parent)
    : Sheet(Tr::tr("Commit"), Tr::tr("Only the files below are saved and committed. Other staged work stays staged."),
            Tr::tr("Commit"), parent)
    , m_anchors(new QCheckBox)
    , m_anchorNote(wrappedLabel({}, Tone::Warning))
    , m_canon(makeColumn(nullptr, {}, 4))
    , m_preview(new PreviewPane)
    , m_message(new QPlainTextEdit)
    , m_status(wrappedLabel())
    , m_output(new QPlainTextEdit)
{
    m_anchors->setObjectName(u"anchors"_s);
    m_message->setObjectName(u"message"_s);
    m_message->setAccessibleName(Tr::tr("Commit message"));
    m_output->setObjectName(u"gitOutput"_s);
    m_output->setAccessibleName(Tr::tr("What git printed"));
    m_output->setReadOnly(true);
    m_output->hide();
    for (QPlainTextEdit *edit : {m_message, m_output}) {
        edit->setTabChangesFocus(true);
        edit->setFont(scaledFont(codeFont(), 0.95));
        edit->setMinimumHeight(3 * edit->fontMetrics().height());
        edit->setMaximumHeight(7 * edit->fontMetrics().height());
    }
    m_status->setObjectName(u"commitStatus"_s);
    m_status->hide();

    body()->addWidget(m_anchors);
    body()->addWidget(m_anchorNote);
    body()->addLayout(m_canon);
    body()->addWidget(m_preview, 1);
    body()->addWidget(captionLabel(Tr::tr("Commit message")));
    body()->addWidget(m_message);
    body()->addWidget(m_status);
    body()->addWidget(m_output);

    const QKeySequence keys(Qt::CTRL | Qt::Key_Return);
    acceptButton()->setToolTip(keys.toString(QKeySequence::NativeText));
    new QShortcut(keys, this, acceptButton(), &QPushButton::click);
    connect(m_anchors, &QCheckBox::toggled, this, [this](bool isChosen) {
        m_anchorChoice = isChosen;
        showChoices();
    });
    connect(m_message, &QPlainTextEdit::textChanged, this, &CommitDialog::showButtons);
    setPlan(plan);
    m_message->setFocus();
    resizeWithin(760, 620);
}

void CommitDialog::setPlan(const CommitPlan &plan)
{
    // A choice to anchor covers only the work that the operator was told of.
    if (plan.head.id != m_plan.head.id)
        m_anchorChoice.reset();
    m_plan = plan;
    {
        const QSignalBlocker notTheOperator(m_anchors);
        m_anchors->setChecked(m_anchorChoice.value_or(plan.anchorsByDefault));
    }
    m_anchors->setText(Tr::tr("&Anchor it to HEAD (%1)").arg(git::shortId(plan.head.id)));
    m_anchors->setVisible(plan.anchored.has_value());
    m_anchorNote->setText(glyphOf(Tone::Warning) + u' ' + fullSummaryOf(plan.verdict) + u' '
                          + Tr::tr("Anchoring is off by default, because the capsule may not cover all the work. "
                                   "Turn it on once you have checked that the capsule is still true."));
    m_anchorNote->setVisible(plan.anchored && !plan.anchorsByDefault);
    clearLayout(m_canon);
    for (const CommitFile &file : plan.canon)
        addCanonChoice(file);
    showChoices();
}

void CommitDialog::tickAnchor()
{
    if (!m_anchors->isChecked())
        m_anchors->click();
}

void CommitDialog::addCanonChoice(const CommitFile &file)
{
    QString label = Tr::tr("Include %1, which has other changes");
    if (file.isMigratedTo)
        label = Tr::tr("Include %1, which rules were migrated to");
    else if (file.holdsNewMarks)
        label = Tr::tr("Include %1, which says what is still true");
    auto *box = new QCheckBox(withoutMnemonic(label.arg(file.name)));
    box->setObjectName("include."_L1 + file.name);
    box->setEnabled(file.obstacle.isEmpty());
    box->setChecked(box->isEnabled() && m_choices.value(file.path, file.belongsWithCapsule()));
    connect(box, &QCheckBox::toggled, this, [this, path = file.path](bool isChosen) {
        m_choices.insert(path, isChosen);
        showChoices();
    });
    m_canon->addWidget(box);
    if (!file.obstacle.isEmpty())
        m_canon->addWidget(wrappedLabel(glyphOf(Tone::Error) + u' ' + file.obstacle, Tone::Error));
}

QString CommitDialog::capsuleText() const
{
    return m_anchors->isChecked() ? m_plan.anchored.value_or(m_plan.capsule.text) : m_plan.capsule.text;
}

QList<CommitFile> CommitDialog::chosenFiles() const
{
    QList<CommitFile> files{m_plan.capsule};
    files.first().text = capsuleText();
    if (!files.first().isNew && files.first().text == files.first().committed)
        files.clear();
    for (const CommitFile &file : m_plan.canon) {
        if (file.obstacle.isEmpty() && m_choices.value(file.path, file.belongsWithCapsule()))
            files += file;
    }
    return files;
}

CommitRequest CommitDialog::request() const
{
    return {m_plan.project, m_plan.head.id, chosenFiles(), m_message->toPlainText()};
}

void CommitDialog::showChoices()
{
    const QList<CommitFile> files = chosenFiles();
    const Fingerprints &dismissed = m_plan.project.settings.dismissed;
    m_preview->clear();
    for (const CommitFile &file : files)
        m_preview->addFile(file.name, KnownSecrets(dismissed).maskedDiff(file.committed, file.text));
    if (files.isEmpty())
        m_preview->addNote(Tr::tr("Nothing differs from the last commit."), Tone::Muted);
    if (!m_message->document()->isModified()) {
        m_message->setPlainText(suggestedMessage(m_plan, files));
        m_message->moveCursor(QTextCursor::EndOfBlock);
    }
    showButtons();
}

void CommitDialog::showButtons()
{
    acceptButton()->setEnabled(!m_isRunning && !chosenFiles().isEmpty() && !isBlank(m_message->toPlainText()));
    rejectButton()->setText(m_isRunning ? Tr::tr("Stop") : Tr::tr("Cancel"));
    m_message->setReadOnly(m_isRunning);
}

void CommitDialog::showRunning()
{
    m_isRunning = true;
    m_status->setTone(Tone::Muted);
    m_status->setText(Tr::tr("Git and its hooks are running…"));
    m_status->show();
    m_output->hide();
    showButtons();
}

void CommitDialog::showFailure(const CommitError &error)
{
    m_isRunning = false;
    // The saved anchor would change the suggestion.
    m_message->document()->setModified(true);
    m_status->setTone(Tone::Error);
    m_status->setText(glyphOf(Tone::Error) + u' ' + Tr::tr("Not committed: %1").arg(error.cause));
    m_status->show();
    m_output->setPlainText(error.output);
    m_output->setVisible(!error.output.isEmpty());
    announce(this, m_status->text());
    showButtons();
}

void CommitDialog::accept()
{
    emit commitRequested();
}

void CommitDialog::reject()
{
    if (m_isRunning)
        emit stopRequested();
    else
        Sheet::reject();
}

} // namespace capsule
