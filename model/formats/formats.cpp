#include "model/formats/formats.h"

#include "model/base/tr.h"
#include "model/outline/outlineparser.h"
#include "model/outline/vocabulary.h"
#include "model/storage/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QStringList stringsOf(const QJsonValue &array)
{
    return array.toVariant().toStringList();
}

QStringList keysOf(const QString &name, const QJsonValue &otherNames)
{
    QStringList keys{headingKey(name)};
    for (const QString &other : stringsOf(otherNames))
        keys += headingKey(other);
    return keys;
}

Format::MetadataField::Kind metadataKind(const QString &id)
{
    using enum Format::MetadataField::Kind;
    static const QHash<QString, Format::MetadataField::Kind> kinds{{u"time"_s, Time},
                                                                   {u"zoned-time"_s, ZonedTime},
                                                                   {u"repository"_s, Repository},
                                                                   {u"branch"_s, Branch},
                                                                   {u"commit"_s, Commit},
                                                                   {u"commit-and-subject"_s, CommitAndSubject},
                                                                   {u"working-tree"_s, WorkingTree}};
    return kinds.value(id, Text);
}

Format loadFormat(const QString &id)
{
    const QJsonObject json = QJsonDocument::fromJson(readResource("formats/"_L1 + id + ".json"_L1)).object();
    Format format{.id = id,
                  .name = json["name"_L1].toString(),
                  .usualPath = json["path"_L1].toString(),
                  .titleKey = headingKey(json["title"_L1].toString()),
                  .maxLines = json["maxLines"_L1].toInt(),
                  .maxBytes = json["maxBytes"_L1].toInt(),
                  .fitsOneScreen = json["oneScreen"_L1].toBool(),
                  .hasMarks = json["marks"_L1].toBool(),
                  .hasMemory = json["memory"_L1].toBool()};
    for (const QJsonValue entry : json["sections"_L1].toArray()) {
        const QString title = entry["title"_L1].toString();
        format.sections.append({title, keysOf(title, entry["or"_L1]),
                                conceptFromId(entry["concept"_L1].toString()).value(), !entry["optional"_L1].toBool(),
                                entry["telling"_L1].toBool(), stringsOf(entry["labels"_L1])});
    }
    for (const QJsonValue entry : json["metadata"_L1].toArray()) {
        const QString label = entry["label"_L1].toString();
        format.metadata.append({label, keysOf(label, entry["or"_L1]), metadataKind(entry["kind"_L1].toString())});
    }
    for (const QJsonValue entry : json["checklist"_L1].toArray()) {
        format.checklist.append({entry["question"_L1].toString(), stringsOf(entry["rules"_L1]),
                                 conceptFromId(entry["within"_L1].toString())});
    }
    const QJsonObject severities = json["severities"_L1].toObject();
    for (auto entry = severities.begin(); entry != severities.end(); ++entry)
        format.severities.insert(entry.key(), entry->toString());
    return format;
}

struct HeadingClue {
    QString key;
    Concept meaning;
};

/// The share of the format's required headings that the file has, or 0 if that is not enough to go by.
double headingShare(const Format &format, const QList<HeadingClue> &headings)
{
    const auto has = [&](auto test) { return std::ranges::any_of(headings, test); };
    bool isTold =
        !format.titleKey.isEmpty() && has([&](const HeadingClue &clue) { return clue.key == format.titleKey; });
    double required = 0;
    double named = 0;
    double meant = 0;
    for (const Format::Slot &slot : format.sections) {
        if (!slot.isRequired)
            continue;
        const bool isNamed = has([&](const HeadingClue &clue) { return slot.keys.contains(clue.key); });
        isTold = isTold || (isNamed && slot.isTelling);
        required += 1;
        named += isNamed ? 1 : 0;
        meant += has([&](const HeadingClue &clue) { return clue.meaning == slot.meaning; }) ? 1 : 0;
    }
    if (isTold && named * 2 > required)
        return named / required;
    // All seven sections of a capsule, in other words or another language, are a capsule too.
    return &format == &formats().first() && meant == required ? 0.5 : 0;
}

/// The path only breaks ties.
const Format &detectFormat(const QList<HeadingClue> &headings, const QString &path)
{
    const Format *best = &freeform();
    double bestShare = 0;
    for (const Format &format : formats()) {
        const double share = format.isFreeform() ? 0 : headingShare(format, headings);
        if (share > bestShare
            || (share > 0 && share == bestShare && path.endsWith(format.usualPath, Qt::CaseInsensitive))) {
            best = &format;
            bestShare = share;
        }
    }
    return *best;
}

const Format &formatOf(const Reading &reading, const QStringList &titles)
{
    if (reading.pinned)
        return *reading.pinned;
    QList<HeadingClue> clues;
    for (const QString &title : titles) {
        const HeadingReading read = readHeading(title);
        clues.append({read.key, firmMeaningOf(read.meaning)});
    }
    return detectFormat(clues, reading.path);
}

} // namespace

const QList<Format> &formats()
{
    static const QList<Format> all = [] {
        QList<Format> loaded;
        for (const QJsonValue id : QJsonDocument::fromJson(readResource(u"formats/index.json"_s)).array())
            loaded += loadFormat(id.toString());
        return loaded;
    }();
    return all;
}

const Format *formatById(QStringView id)
{
    const auto found = std::ranges::find_if(formats(), [&](const Format &format) { return format.id == id; });
    return found == formats().end() ? nullptr : &*found;
}

const Format &freeform()
{
    return formats().last();
}

QString nameOf(const Format &format)
{
    return Tr::tr(format.name.toUtf8().constData());
}

QString formatIds()
{
    QStringList ids;
    for (const Format &format : formats())
        ids += format.id;
    return ids.join(", "_L1);
}

Outline parseOutline(const QString &text, const Reading &reading)
{
    return buildOutline(text, reading, formatOf);
}

} // namespace capsule
