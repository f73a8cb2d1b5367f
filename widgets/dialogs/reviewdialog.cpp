#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "model/text/words.h"
#include "model/verify/verdict.h"
#include "widgets/controls/rowlist.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

using namespace Qt::StringLiterals;

namespace capsule {

QDialog *reviewCommits(QWidget *parent, const Outline &outline, const RepoFacts &facts,
                       const std::function<void(qsizetype)> &reveal, const std::function<void()> &anchor)
{
    const QList<git::Change> changes = facts.commitsBehind.value_or(QList<git::Change>());
    auto *sheet = new Sheet(Tr::tr("Review commits"),
                            Tr::tr("This work came after the capsule. Anchor it again only when it is still true."),
                            Tr::tr("Anchor to HEAD"), parent);
    sheet->rejectButton()->setText(Tr::tr("Close"));
    auto *commits = new RowList(Tr::tr("Commits"), RowList::Height::TwoLines);
    commits->setObjectName(u"commits"_s);
    commits->setRows(int(changes.size()), [changes](int row) {
        const git::Change &change = changes[row];
        return ListRow{.title = *masked(change.commit.subject),
                       .subtitle = QStringList{git::shortId(change.commit.id), timeAgo(change.commit.date),
                                               change.paths.mid(0, 6).join(", "_L1)}
                                       .join(u" · "_s),
                       .toolTip = change.commit.author + u'\n' + change.paths.mid(0, 30).join(u'\n')};
    });

    const QList<ItemRef> touched = itemsTouchedBy(outline, changes);
    const QString shownText = masked(outline.text);
    QList<ListRow> rows;
    for (const ItemRef ref : touched)
        rows.append({.title = excerpt(outline.item(ref).content.of(shownText), 200),
                     .subtitle = outline.nameOf(ref.section),
                     .glyph = Tone::Warning});
    auto *items = new RowList(Tr::tr("Items to read again"), RowList::Height::TwoLines);
    items->setObjectName(u"touchedItems"_s);
    items->setRows(rows);

    sheet->body()->addWidget(captionLabel(Tr::tr("%n commit(s)", nullptr, changes.size())));
    sheet->body()->addWidget(commits, 3);
    sheet->body()->addWidget(captionLabel(Tr::tr("Items to read again")));
    sheet->body()->addWidget(items, 2);
    if (touched.size() < 3)
        items->fitToRows();
    if (touched.isEmpty()) {
        items->hide();
        sheet->body()->addWidget(wrappedLabel(Tr::tr("No item names a file that these commits touched."), Tone::Muted));
    }
    QObject::connect(items, &RowList::opened, parent, [=](int row) {
        sheet->reject();
        reveal(outline.item(touched[row]).content.start);
    });
    QObject::connect(sheet, &QDialog::accepted, parent, anchor);
    commits->setFocus();
    sheet->resizeWithin(720, 480);
    sheet->open();
    return sheet;
}

} // namespace capsule
