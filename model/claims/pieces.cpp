#include "model/claims/pieces.h"

#include <QSet>

namespace capsule::verify {
namespace {

QList<Piece> rowsOf(const Outline &outline, Range table)
{
    QList<Piece> rows;
    const Lines lines(outline.textOf(table));
    for (qsizetype number = 2; number < lines.count(); ++number) {
        const Range line = lines.range(number).shifted(table.start);
        rows.append({Statement::Kind::TableRow, line, trimmed(outline.text, line)});
    }
    return rows;
}

Piece nestedPiece(const Outline &outline, Range line, qsizetype markerLength)
{
    Piece piece{Statement::Kind::NestedItem, line, {line.start + markerLength, line.end}};
    const QStringView start = outline.textOf(piece.content).left(4);
    if (start == u"[ ] " || start.compare(u"[x] ", Qt::CaseInsensitive) == 0) {
        piece.isChecked = start[1] != u' ';
        piece.content.start += start.size();
    }
    piece.content = trimmed(outline.text, piece.content);
    return piece;
}

QList<Piece> bulletsOf(const Outline &outline, const Item &item)
{
    QList<Piece> pieces{{Statement::Kind::Item, item.range, item.content, item.isChecked}};
    const QStringView text = outline.textOf(item.range);
    if (!text.contains(u'\n'))
        return pieces;

    // A line in a fence starts no item.
    const QString unfenced = withoutFences(text);
    QList<qsizetype> indents{-1};
    for (const Range relative : Lines(text)) {
        const Range line = relative.shifted(item.range.start);
        const Range words = trimmed(outline.text, line);
        if (words.isEmpty())
            continue;
        const qsizetype marker = relative.start == 0 ? 0 : listMarkerLength(relative.of(unfenced));
        if (marker > 0) {
            Piece piece = nestedPiece(outline, line, marker);
            piece.parent = pieces.size() - 1;
            while (indents[piece.parent] >= words.start - line.start)
                piece.parent = pieces[piece.parent].parent;
            pieces += piece;
            indents += words.start - line.start;
        } else {
            pieces.last().content.end = std::max(pieces.last().content.start, words.end);
        }
        for (qsizetype holder = pieces.size() - 1; holder > 0; holder = pieces[holder].parent)
            pieces[holder].range.end = line.end;
    }
    return pieces;
}

} // namespace

QList<Piece> piecesOf(const Outline &outline, const Item &item)
{
    switch (item.kind) {
    case Block::Kind::ListItem:
        return bulletsOf(outline, item);
    case Block::Kind::Paragraph:
    case Block::Kind::Quote:
        return {{Statement::Kind::Item, item.range, item.content}};
    case Block::Kind::Table:
        return rowsOf(outline, item.range);
    case Block::Kind::Code:
        return {{Statement::Kind::Fence, item.range, item.range}};
    default:
        return {};
    }
}

QString wordingOf(const Outline &outline, Range content)
{
    return outline.textOf(content).toString().simplified();
}

QSet<QString> wordingsOf(const Outline &outline)
{
    QSet<QString> wordings;
    for (const Section &section : outline.sections) {
        wordings += wordingOf(outline, section.heading);
        for (const Item &item : section.items) {
            for (const Piece &piece : piecesOf(outline, item)) {
                if (piece.isChecked != true)
                    wordings += wordingOf(outline, piece.content);
            }
        }
    }
    return wordings;
}

} // namespace capsule::verify
