#include "model/project/layouts.h"

#include "model/storage/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QList<PathPattern> patternsFrom(const QJsonValue &json)
{
    QList<PathPattern> patterns;
    for (const QJsonValue pattern : json.toArray())
        patterns += PathPattern(pattern.toString());
    return patterns;
}

Layout layoutFrom(const QJsonValue &json)
{
    Layout layout{.id = json["id"_L1].toString(),
                  .files = patternsFrom(json["files"_L1]),
                  .looseFiles = patternsFrom(json["looseFiles"_L1]),
                  .companions = patternsFrom(json["companions"_L1]),
                  .isSeries = json["series"_L1].toBool(),
                  .pointerVariable = json["pointer"_L1]["variable"_L1].toString(),
                  .pointerFile = json["pointer"_L1]["file"_L1].toString(),
                  .maxLines = json["maxLines"_L1].toInt(),
                  .rulesOff = json["rulesOff"_L1].toVariant().toStringList()};
    for (const auto &[title, id] : json["headings"_L1].toObject().toVariantHash().asKeyValueRange())
        layout.headings.insert(title, conceptFromId(id.toString()).value());
    return layout;
}

QString suffixOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'.') + 1).toLower();
}

struct LayoutData {
    LayoutData();
    Q_DISABLE_COPY_MOVE(LayoutData)
    ~LayoutData() = default;

    void addPlaces(const QList<PathPattern> &patterns, LayoutMatch match);
    void addCompanions(const Layout &layout);

    QList<Layout> layouts;
    QStringList homes;
    QStringList aboutFolders;
    QStringList aboutWords;
    QList<PathPattern> memories;
    QList<std::pair<PathPattern, LayoutMatch>> places; ///< The first that matches counts.
    QSet<QString> suffixes; ///< Of the places. Most of a project's files are code, and need try none of them.
};

LayoutData::LayoutData()
{
    const QJsonDocument json = QJsonDocument::fromJson(readResource(u"layouts.json"_s));
    homes = json["within"_L1].toVariant().toStringList();
    aboutFolders = json["aboutFolders"_L1].toVariant().toStringList();
    aboutWords = json["aboutWords"_L1].toVariant().toStringList();
    memories = patternsFrom(json["memories"_L1]);
    for (const QJsonValue layout : json["layouts"_L1].toArray())
        layouts += layoutFrom(layout);

    addPlaces(memories + patternsFrom(json["alsoGuarded"_L1]), {.isCompanion = true});
    for (const Layout &layout : std::as_const(layouts))
        addPlaces(layout.files, {&layout});
    for (const Layout &layout : std::as_const(layouts))
        addPlaces(layout.looseFiles, {.layout = &layout, .isLoose = true});
    for (const Layout &layout : std::as_const(layouts))
        addCompanions(layout);
    std::ranges::stable_partition(places, [](const auto &place) { return !place.second.isLoose; });
}

void LayoutData::addPlaces(const QList<PathPattern> &patterns, LayoutMatch match)
{
    for (const PathPattern &pattern : patterns) {
        match.depth = pattern.names().size();
        places.append({pattern, match});
        suffixes += suffixOf(pattern.names().last());
    }
}

void LayoutData::addCompanions(const Layout &layout)
{
    for (const PathPattern &file : layout.files) {
        const QStringList folder = file.names().first(file.names().size() - 1);
        // With no folder to tell it by, "findings.md" may be anything.
        for (const PathPattern &companion : layout.companions)
            addPlaces({PathPattern((folder + companion.names()).join(u'/'))},
                      {.layout = &layout, .isCompanion = true, .isLoose = folder.isEmpty()});
    }
}

const LayoutData &layoutData()
{
    static const LayoutData data;
    return data;
}

/// "HANDOFF_TEMPLATE.md", but not "2026-03-01-mend-the-template.md".
bool isNamedAsExample(QString name)
{
    if (std::ranges::count_if(name, [](QChar c) { return c.isDigit(); }) >= 3)
        return false;
    std::ranges::replace_if(name, [](QChar c) { return !c.isLetter(); }, u' ');
    return std::ranges::any_of(name.split(u' '), [](const QString &word) {
        return layoutData().aboutWords.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace

const QList<Layout> &layouts()
{
    return layoutData().layouts;
}

std::optional<LayoutMatch> matchLayout(const QString &path)
{
    if (!layoutData().suffixes.contains(suffixOf(path)))
        return std::nullopt;
    for (const auto &[pattern, place] : layoutData().places) {
        if (!pattern.matchesEndOf(path))
            continue;
        LayoutMatch match = place;
        if (!match.isCompanion && isNamedAsExample(path.section(u'/', -1)))
            return std::nullopt;
        match.isLoose = match.isLoose || (match.depth == 1 && isFolderOfExamples(path.section(u'/', -2, -2)));
        return match;
    }
    return std::nullopt;
}

const Layout &layoutOf(const QString &path)
{
    static const Layout none;
    const Layout *layout = matchLayout(path).value_or(LayoutMatch()).layout;
    return layout ? *layout : none;
}

const QStringList &layoutHomeNames()
{
    return layoutData().homes;
}

bool isFolderOfExamples(const QString &name)
{
    return layoutData().aboutFolders.contains(name, Qt::CaseInsensitive);
}

const QList<PathPattern> &memoryPatterns()
{
    return layoutData().memories;
}

} // namespace capsule
