#include "model/base/tr.h"
#include "model/compare/restoring.h"
#include "model/document/document.h"
#include "model/secrets/redaction.h"
#include "widgets/controls/segments.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"
#include "widgets/diff/changelist.h"
#include "widgets/diff/markedlabel.h"

#include <QDialogButtonBox>

// What another program did to the file.

namespace capsule {
namespace {

QWidget *makeConflictSide(const QString &caption, const MaskedText &text, const MaskedText &other)
{
    auto *side = new Frame(Frame::Look::Inset);
    side->setTint(Tone::Muted);
    QVBoxLayout *column = makeColumn(side, {10, 7, 10, 8}, 3);
    column->addWidget(captionLabel(caption));
    if (text->isEmpty())
        column->addWidget(wrappedLabel(Tr::tr("Removed"), Tone::Muted));
    else
        column->addWidget(new MarkedLabel(other->isEmpty() ? text : other, text, MarkedLabel::Shows::OnlyAfter));
    column->addStretch(1);
    return side;
}

} // namespace

QDialog *askToResolve(QWidget *parent, const Merge &merge, const KnownSecrets &secrets,
                      const std::function<void(const QList<Merge::Choice> &)> &resolve)
{
    auto *sheet = new Sheet(Tr::tr("Both changed the same item"),
                            Tr::tr("All other changes, yours and theirs, are kept. Nothing is written until you save."),
                            Tr::tr("Merge"), parent);
    auto *area = new QScrollArea;
    QVBoxLayout *column = scrollingColumn(area, {}, 10);
    QList<Segments *> choices;
    for (const Merge::Conflict &conflict : merge.conflicts()) {
        choices += new Segments({Tr::tr("Mine"), Tr::tr("Theirs"), Tr::tr("Both")});
        QHBoxLayout *heading = makeRow(nullptr);
        heading->addWidget(titleLabel(secrets.mask(conflict.section)), 1);
        heading->addWidget(choices.last());
        const auto shorten = [](const QString &text) { return text.trimmed().left(4000); };
        const MaskedText mine = secrets.mask(conflict.mine).map(shorten);
        const MaskedText theirs = secrets.mask(conflict.theirs).map(shorten);
        QHBoxLayout *sides = makeRow(nullptr, {}, 8);
        sides->addWidget(makeConflictSide(Tr::tr("Mine"), mine, theirs), 1);
        sides->addWidget(makeConflictSide(Tr::tr("Theirs, on disk"), theirs, mine), 1);
        auto *card = new Frame(Frame::Look::Card);
        QVBoxLayout *inside = makeColumn(card, {12, 10, 12, 12}, 8);
        inside->addLayout(heading);
        inside->addLayout(sides);
        column->addWidget(card);
    }
    sheet->body()->addWidget(area);
    choices.first()->button(0)->setFocus();
    sheet->resizeWithin(780, 440);
    QObject::connect(sheet, &QDialog::accepted, parent, [=] {
        QList<Merge::Choice> chosen;
        for (const Segments *choice : choices)
            chosen += Merge::Choice(choice->current());
        resolve(chosen);
    });
    sheet->open();
    return sheet;
}

QDialog *showChanges(QWidget *parent, const Comparison &comparison, Document &document,
                     const std::function<void()> &revert)
{
    auto *sheet =
        new Sheet(Tr::tr("What changed"), Tr::tr("Another program wrote these changes."), Tr::tr("Close"), parent);
    auto *changes = new ChangeList;
    changes->setComparison(comparison, !document.isLarge());
    changes->setPresent(document.outline());
    const auto restorer = [=, &document](auto restore) {
        return [=, &document](auto part) {
            document.apply(redacted(restore(document.outline(), comparison.before, part), comparison.secrets));
            changes->setPresent(document.outline());
        };
    };
    const std::function<void(ItemRef)> item = restorer(restoreItem);
    const std::function<void(Range)> row = restorer(restoreRow);
    const std::function<void(qsizetype)> section = restorer(restoreSection);
    QObject::connect(changes, &ChangeList::itemRestoreRequested, sheet, item);
    QObject::connect(changes, &ChangeList::rowRestoreRequested, sheet, row);
    QObject::connect(changes, &ChangeList::sectionRestoreRequested, sheet, section);
    sheet->body()->addWidget(changes);
    sheet->rejectButton()->hide();
    sheet->buttons()->addButton(new Button(Tr::tr("Undo all these changes"),
                                           [sheet, revert] {
                                               sheet->accept();
                                               revert();
                                           }),
                                QDialogButtonBox::ActionRole);
    sheet->resizeWithin(780, 520);
    sheet->open();
    return sheet;
}

} // namespace capsule
