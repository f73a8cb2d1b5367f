#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/editing/itemedits.h"
#include "model/formats/anchor.h"
#include "model/history/comparison.h"
#include "model/outline/table.h"
#include "model/project/layouts.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

/// The header is a section of its own only where it is the format's metadata, or all that the file has.
bool isListed(const Outline &outline, qsizetype section)
{
    const Section &header = outline.sections.first();
    return section > 0 || header.meaning == Concept::Metadata
        || (outline.sections.size() == 1 && !header.items.isEmpty());
}

QString shownText(const Outline &outline, ItemRef ref)
{
    return looseItem(outline, ref).text.replace(QChar::Nbsp, u' ');
}

void addRows(QJsonObject &item, const Outline &outline, const Table &table)
{
    QJsonArray rows;
    for (const Table::Row &row : table.rows.sliced(1)) {
        QStringList cells = cellsOf(outline.text, row);
        cells.resize(table.columnCount());
        rows +=
            QJsonObject{{"line", outline.lines.numberAt(row.line.start)}, {"cells", QJsonArray::fromStringList(cells)}};
    }
    item.insert("columns", QJsonArray::fromStringList(cellsOf(outline.text, table.rows.first())));
    item.insert("rows", rows);
}

QJsonObject sectionAsJson(const Outline &outline, qsizetype index)
{
    const Section &section = outline.sections[index];
    QJsonArray items;
    for (qsizetype i = 0; i < section.items.size(); ++i) {
        const Item &item = section.items[i];
        QJsonObject json{{"line", outline.lines.numberAt(item.range.start)}, {"text", shownText(outline, {index, i})}};
        if (item.isChecked)
            json.insert("checked", *item.isChecked);
        if (item.mark != Mark::None)
            json.insert("mark", idOf(item.mark));
        if (const std::optional<Table> table = tableOf(outline, {index, i}))
            addRows(json, outline, *table);
        items += json;
    }
    return {{"concept", idOf(section.meaning)},
            {"title", section.title},
            {"line", outline.lines.numberAt(section.heading.start)},
            {"items", items}};
}

Result<Exit> runShow(const QCommandLineParser &arguments)
{
    const Result<OpenedCapsule> capsule = openArgument(arguments);
    if (!capsule)
        return std::unexpected(capsule.error());
    const Outline outline = maskedOutline(capsule->outline, KnownSecrets(capsule->project.settings.dismissed));
    const std::optional<Anchor> anchor = findAnchor(outline);
    const std::optional<Mention> branch = findHeaderBranch(outline);
    const QString layout = layoutOf(capsule->disk.path).id;

    if (arguments.isSet(jsonOption())) {
        QJsonArray sections;
        for (qsizetype s = 0; s < outline.sections.size(); ++s) {
            if (isListed(outline, s))
                sections += sectionAsJson(outline, s);
        }
        const auto anchorOf = [&](Anchor::Kind kind) {
            return anchor && anchor->kind == kind ? QJsonValue(anchor->value) : QJsonValue();
        };
        printJson({{"format", outline.format->id},
                   {"layout", layout.isEmpty() ? QJsonValue() : layout},
                   {"anchor",
                    QJsonObject{{"commit", anchorOf(Anchor::Kind::Commit)},
                                {"milestone", anchorOf(Anchor::Kind::Milestone)},
                                {"branch", branch ? QJsonValue(branch->name) : QJsonValue()}}},
                   {"header", sectionAsJson(outline, 0)},
                   {"sections", sections}});
        return Exit::Done;
    }
    print(Tr::tr("Format: %1").arg(outline.format->id));
    if (!layout.isEmpty())
        print(Tr::tr("Layout: %1").arg(layout));
    print(Tr::tr("Anchor: %1").arg(anchor ? anchor->value : Tr::tr("none")));
    for (qsizetype s = outline.sections.first().items.isEmpty() ? 1 : 0; s < outline.sections.size(); ++s) {
        print({});
        print(u"%1 [%2]"_s.arg(outline.nameOf(s), idOf(outline.sections[s].meaning)));
        for (qsizetype i = 0; i < outline.sections[s].items.size(); ++i) {
            QString number = QString::number(outline.lines.numberAt(outline.item({s, i}).range.start));
            for (const QString &line : shownText(outline, {s, i}).split(u'\n'))
                print(std::exchange(number, {}).rightJustified(5) + "  "_L1 + line);
        }
    }
    return Exit::Done;
}

} // namespace

Command showCommand()
{
    return {u"show"_s,
            Tr::tr("Print the outline, as the form sees it."),
            {u"capsule show"_s, u"capsule show docs/HANDOFF.md --json"_s},
            {formatOption(), jsonOption()},
            runShow};
}

} // namespace capsule::cli
