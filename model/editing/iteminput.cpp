#include "model/editing/iteminput.h"

#include "model/outline/headings.h"
#include "model/text/pattern.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// What the first few items of a section put before and after their second field.
std::pair<QString, QString> usualSeparator(const Outline &outline, const Section &section)
{
    const QList<FieldRole> roles = rolesOf(section.meaning);
    if (roles.size() < 2)
        return {};
    for (const Item &item : section.items.mid(0, 4)) {
        const QStringView content = item.isProse() ? outline.textOf(item.content) : QStringView();
        for (const Field &field : splitFields(content, section.meaning)) {
            const QStringView before = Range{field.whole.start, field.value.start}.of(content);
            // The space or colon after a bold lead separates nothing without the bold.
            if (field.role == roles[1] && !isBlank(before) && !before.startsWith(u':') && !before.contains(u'\n'))
                return {before.toString(), Range{field.value.end, field.whole.end}.of(content).toString()};
            if (field.role == roles[1] && before.contains(u'\n'))
                return {u"\n"_s, {}};
        }
    }
    return {};
}

/// Whoever wrote under a heading whose meaning is only guessed had no fields in mind.
Concept meaningForFields(const Section &section)
{
    return section.isGuessed && rolesOf(section.meaning).size() > 1 ? Concept::Other : section.meaning;
}

bool isOneBlock(const QString &item, bool isListItem)
{
    const QString probe = item + "\n\n# x"_L1;
    const QList<Block> blocks = parseBlocks(probe, Lines(probe));
    return blocks.size() == 2 && blocks[0].kind == (isListItem ? Block::Kind::ListItem : Block::Kind::Paragraph)
        && blocks[1].kind == Block::Kind::Heading && blocks[1].range.start > item.size();
}

/// Whether "---" or "===" is the next line, which makes a heading of a short paragraph.
bool isUnderlined(const Outline &outline, const Item &item)
{
    static const Pattern underline(uR"(\n\h*[-=]+\h*$)"_s);
    return item.kind == Block::Kind::Paragraph && underline.starts(QStringView(outline.text).sliced(item.range.end));
}

} // namespace

ItemInput::ItemInput(const Outline &outline, qsizetype section)
    : m_meaning(meaningForFields(outline.sections[section]))
    , m_roles(rolesOf(m_meaning))
    , m_neighboursSeparator(usualSeparator(outline, outline.sections[section]))
    , m_acceptsLabels(outline.sections[section].acceptsLabels)
    , m_holdsMetadata(m_meaning == Concept::Metadata || section == 0)
{
}

ItemInput::ItemInput(const Outline &outline, ItemRef ref)
    : ItemInput(outline, ref.section)
{
    const Item &item = outline.item(ref);
    Range content = item.content;
    m_kind = item.kind;
    m_isRaw = !item.isProse();
    m_start = item.range.start;
    m_written = outline.textOf({m_start, content.end}).toString();
    m_indent = item.isListItem() ? std::max<qsizetype>(2, columnsOf(outline.textOf({m_start, item.body.start}))) : 0;
    m_followsLabel = lineAround(outline.text, m_start).start != m_start;
    m_isSeveralBlocks = !m_isRaw && m_written.contains(u'\n') && !isOneBlock(m_written, item.isListItem());
    if (m_isRaw)
        m_roles = {FieldRole::Lead};
    if (isUnderlined(outline, item))
        m_opening.after = u'\n';

    if (const auto labelled = m_holdsMetadata && !m_isRaw ? labelledValueOf(outline.textOf(content)) : std::nullopt) {
        m_label = labelled->label.of(outline.textOf(content)).toString();
        content.start += labelled->value.start;
    }
    m_opening.marker = outline.textOf({m_start, content.start}).toString();
    const bool endsItsLine = isBlank(firstLine(outline.textOf(content)));
    if (!m_isRaw && !m_opening.marker.isEmpty() && !m_opening.marker.back().isSpace() && endsItsLine)
        m_opening.marker += u' ';

    const QStringView text = outline.textOf(content);
    if (m_isRaw || text.isEmpty() || !(m_label.isEmpty() ? isFiller(text) : isPlaceholder(text))) {
        splitContent(text);
        return;
    }
    m_filler = text.toString();
    m_whenEmpty = m_written;
    // "None." is a paragraph, but what replaces it is the first item of a list.
    if (m_opening.marker.isEmpty() && outline.sections[ref.section].items.size() == 1 && !m_followsLabel) {
        m_opening.marker = openingAt(outline, ref).marker;
        m_indent = columnsOf(m_opening.marker);
    }
    splitContent({});
}

ItemInput ItemInput::newAt(const Outline &outline, ItemRef place)
{
    ItemInput input(outline, place.section);
    input.m_opening = openingAt(outline, place);
    input.m_indent = columnsOf(input.m_opening.marker);
    const QList<Item> &items = outline.sections[place.section].items;
    if (input.m_indent > 0 && place.item > 0 && items[place.item - 1].isChecked)
        input.m_opening.marker += "[ ] "_L1;
    input.m_start = input.m_opening.range.start;
    input.m_written = outline.textOf(input.m_opening.range).toString();
    input.m_whenEmpty = input.m_written;
    input.splitContent({});
    return input;
}

ItemInput ItemInput::wholeSection(const Outline &outline, qsizetype section)
{
    ItemInput input(outline, section);
    const QList<Item> &items = outline.sections[section].items;
    input.m_isRaw = true;
    input.m_roles = {FieldRole::Lead};
    input.m_start = items.first().range.start;
    input.m_written = outline.textOf({input.m_start, items.last().range.end}).toString();
    input.splitContent(input.m_written);
    return input;
}

ItemInput ItemInput::covering(const Outline &outline, ItemRef ref)
{
    return outline.sections[ref.section].items.size() > mostItems ? wholeSection(outline, ref.section)
                                                                  : ItemInput(outline, ref);
}

QString ItemInput::writtenContent() const
{
    return m_written.mid(m_opening.before.size() + m_opening.marker.size()).trimmed();
}

void ItemInput::continueFrom(const ItemInput &old, const Outline &outline)
{
    // "Nothing" or "TODO" is no filler while it is the start of a sentence that is being typed.
    if (!m_filler.isEmpty() && !old.isEmpty()) {
        m_opening.marker = m_written.chopped(m_filler.size());
        m_indent = m_opening.marker.isEmpty() ? 0 : m_indent;
        m_whenEmpty.reset();
        m_parts.clear();
        splitContent(std::exchange(m_filler, {}));
    }
    if (m_roles != old.m_roles || m_indent != old.m_indent || m_isRaw != old.m_isRaw
        || writtenContent() != old.writtenContent())
        return;
    if (m_isRaw) {
        // The line breaks at the end of a raw field are in the text, though not in the item.
        if (!QStringView(outline.text).sliced(m_start).startsWith(old.m_written))
            return;
        m_written = old.m_written;
    }
    m_parts = old.m_parts;
    const qsizetype shift = m_opening.marker.size() - old.m_opening.before.size() - old.m_opening.marker.size();
    for (Part &part : m_parts)
        part.offset += part.offset < 0 ? 0 : shift;
}

void ItemInput::splitContent(QStringView content)
{
    for (const Field &field : splitFields(content, m_isRaw ? Concept::Other : m_meaning)) {
        const qsizetype offset = m_opening.marker.size() + field.value.start;
        const qsizetype column = offset - m_written.left(offset).lastIndexOf(u'\n') - 1;
        const QString before = Range{field.whole.start, field.value.start}.of(content).toString();
        m_parts.append(
            {.role = field.role,
             .before = before,
             .value = m_isRaw ? FoldedText::verbatim(content) : FoldedText(field.value.of(content), m_indent, column),
             .after = Range{field.value.end, field.whole.end}.of(content).toString(),
             .offset = content.isEmpty() ? -1 : offset});
    }
}

const ItemInput::Part *ItemInput::partFor(FieldRole role) const
{
    const auto found = std::ranges::find(m_parts, role, &Part::role);
    return found == m_parts.end() ? nullptr : &*found;
}

QString ItemInput::value(FieldRole role) const
{
    const Part *part = partFor(role);
    return part ? part->value.shown() : QString();
}

QString ItemInput::number() const
{
    const QString marker = m_opening.marker.left(listMarkerLength(m_opening.marker)).trimmed();
    return marker.size() > 1 ? marker : QString();
}

bool ItemInput::isEmpty() const
{
    return std::ranges::all_of(m_parts, [](const Part &part) { return isBlank(part.value.shown()); });
}

QString ItemInput::labelledSeparator(FieldRole role) const
{
    return u'\n' + QString(m_indent, u' ') + (m_indent > 0 ? "- "_L1 : ""_L1) + writtenLabel(m_meaning, role) + ": "_L1;
}

ItemInput::Part &ItemInput::partToFill(FieldRole role)
{
    if (const auto found = std::ranges::find(m_parts, role, &Part::role); found != m_parts.end())
        return *found;
    Part part{.role = role, .before = labelledSeparator(role), .value = FoldedText({}, m_indent, 0)};
    const bool isSecond = role == m_roles[1] && m_meaning != Concept::OpenLoops;
    if (isSecond && m_parts.first().before.isEmpty() && m_neighboursSeparator.first != u"\n") {
        const auto usual =
            role == FieldRole::Blocker ? std::pair(u" (blocked: "_s, u")"_s) : std::pair(u" — "_s, QString());
        std::tie(part.before, part.after) = m_neighboursSeparator.first.isEmpty() ? usual : m_neighboursSeparator;
    }
    const auto later = std::ranges::find_if(
        m_parts, [&](const Part &other) { return m_roles.indexOf(other.role) > m_roles.indexOf(role); });
    return *m_parts.insert(later, part);
}

QString ItemInput::hint(FieldRole role) const
{
    QString usual = fieldHint(m_meaning, role);
    if (role != FieldRole::Lead || m_filler.isEmpty())
        return usual;
    if (saysNone(m_filler))
        return m_filler + u' ' + usual;
    if (!m_filler.startsWith("(fill in: "_L1) || !m_filler.endsWith(u')'))
        return m_filler;
    const QString wish = m_filler.section(u':', 1).chopped(1).trimmed();
    return wish.left(1).toUpper() + wish.mid(1);
}

Edits ItemInput::sweep(const Outline &outline) const
{
    if (!isEmpty() || !m_filler.isEmpty() || !m_label.isEmpty())
        return {};
    const Range left = trimmed(outline.text, range());
    if (const std::optional<ItemRef> ref = left.isEmpty() ? std::nullopt : outline.itemAt(left.start))
        return removeItems(outline, {*ref});
    if (m_start >= 2 && QStringView(outline.text).mid(m_start - 2, 3) == u"\n\n\n")
        return {{{m_start - 1, m_start + 1}, {}}};
    return {};
}

void ItemInput::showUnwritten(FieldRole role, const QString &value)
{
    if (value == this->value(role))
        return;
    Part &part = partToFill(role);
    part.value.show(value);
    part.isTouched = true;
}

Edit ItemInput::setValue(FieldRole role, const QString &value, qsizetype typedAt)
{
    showUnwritten(role, value);
    partToFill(role).isTouched = true;
    const QString written = write();
    Edit edit = editBetween(m_written, written, typedAt < 0 ? -1 : offsetOf(role) - m_start + typedAt);
    edit.range = edit.range.shifted(m_start);
    m_written = written;
    return edit;
}

QString ItemInput::writeContent(bool labelled)
{
    static const Pattern indentOnly(uR"(^\h+$)"_s);
    QString content;
    for (Part &part : m_parts) {
        const QString &whole = part.value.written();
        const Range kept = part.isTouched && !m_isRaw ? trimmed(whole, {0, whole.size()}) : Range{0, whole.size()};
        const bool isLead = part.role == FieldRole::Lead;
        part.offset = -1;
        if (kept.isEmpty() && part.isTouched && !isLead)
            continue;
        const bool relabels = labelled && !isLead && !(part.before.contains(u'\n') && part.before.contains(u':'));
        const QString before = relabels ? labelledSeparator(part.role) : part.before;
        // An item that opens with a label such as "Reason:" would join the item above.
        if (isLead && part.isTouched && before.isEmpty() && startsWithFieldLabel(kept.of(whole), m_meaning))
            content = writtenLabel(m_meaning, FieldRole::Lead) + ": "_L1;
        else if (content.isEmpty() && before.contains(u'\n'))
            content = writtenLabel(m_meaning, FieldRole::Lead) + u':';
        content += before;
        part.offset = m_opening.before.size() + m_opening.marker.size() + content.size() - kept.start;
        content += part.isTouched && !m_isRaw ? indentOnly.replacedIn(kept.of(whole).toString(), {})
                                              : kept.of(whole).toString();
        content += relabels ? QString() : part.after;
    }
    return content;
}

bool ItemInput::readsBack(QStringView content) const
{
    // A lone lead that holds a dash may well split when it is next read: nothing is lost or mixed up by that.
    const auto isFilledField = [](const Part &part) {
        return part.role != FieldRole::Lead && !isBlank(part.value.shown());
    };
    if (std::ranges::none_of(m_parts, isFilledField))
        return true;
    if (content.front().isSpace())
        return false;
    return std::ranges::all_of(m_parts, [&](const Part &part) {
        return fieldValue(content, m_meaning, part.role).toString().simplified() == part.value.written().simplified();
    });
}

/// A label starts a section only at the very start of a line, and a metadata value only if it is hardly indented.
qsizetype ItemInput::guardingIndent(QStringView line, bool isFirst) const
{
    if (m_holdsMetadata && !isFirst && labelledValueOf(line.trimmed()))
        return 3;
    return m_acceptsLabels && !(isFirst && m_followsLabel) && labelLineOf(line, false, {}) ? 1 : 0;
}

QString ItemInput::contained(const QString &item) const
{
    const QList<QStringView> lines = QStringView(item).split(u'\n');
    const QList<QStringView> written = QStringView(m_written).split(u'\n');
    const QSet<QStringView> oldLines(written.begin(), written.end());
    const bool isIntact = !m_isSeveralBlocks && isOneBlock(item, m_indent > 0);
    QStringList safe;
    for (const QStringView line : lines) {
        const bool isOld = oldLines.contains(line);
        if (m_indent > 0 && safe.isEmpty()) {
            const qsizetype marker = listMarkerLength(line);
            safe += isOneBlock(line.toString(), true) ? line.toString() : line.toString().insert(marker, u'\\');
        } else if (m_indent > 0) {
            const bool fallsOut =
                !isIntact && !isBlank(line) && !isBlank(line.left(m_indent)) && !(isOld && m_isSeveralBlocks);
            safe += QString(fallsOut ? m_indent : 0, u' ') + line.toString();
        } else if (isIntact || (isOld && m_isSeveralBlocks)) {
            safe += QString(isOld ? 0 : guardingIndent(line, safe.isEmpty()), u' ') + line.toString();
        } else if (!isBlank(line)) {
            safe += QString(guardingIndent(line, safe.isEmpty()), u' ') + withStartEscaped(line);
        }
    }
    return safe.join(u'\n');
}

QString ItemInput::write()
{
    QString content = writeContent(false);
    if (m_isRaw)
        return content;
    if (isEmpty() && m_whenEmpty)
        return *m_whenEmpty;
    if (!readsBack(content))
        content = writeContent(true);
    const QString item = m_opening.marker + content;
    return m_opening.before + (item.isEmpty() ? item : contained(item)) + m_opening.after;
}

Range ItemInput::shownRange(FieldRole role, Range range) const
{
    const Part *part = partFor(role);
    if (!part || part->offset < 0)
        return {};
    range = range.shifted(-m_start - part->offset);
    return {part->value.shownOffset(range.start), part->value.shownOffset(range.end)};
}

std::pair<FieldRole, qsizetype> ItemInput::placeOf(qsizetype offset) const
{
    std::pair<FieldRole, qsizetype> place{FieldRole::Lead, 0};
    for (const Part &part : m_parts) {
        if (part.offset >= 0 && m_start + part.offset <= offset)
            place = {part.role, part.value.shownOffset(offset - m_start - part.offset)};
    }
    return place;
}

qsizetype ItemInput::offsetOf(FieldRole role, qsizetype position) const
{
    const Part *part = partFor(role);
    if (!part || part->offset < 0)
        return m_start;
    const qsizetype offset = m_start + part->offset;
    return position == 0 ? offset : std::min(offset + part->value.writtenOffset(position), range().end);
}

} // namespace capsule
