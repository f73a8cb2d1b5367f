#include "model/project/series.h"

#include "model/project/chainnames.h"
#include "model/project/layouts.h"
#include "model/text/pattern.h"

#include <QDir>
#include <QMap>

#include <ranges>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

struct PlaceInSeries {
    QString series;
    QString order; ///< Sorts as text.
};

/// As yyyyMMddHHmmss. Empty if the name has no date.
QString timeDigitsIn(const QString &name)
{
    static const Pattern time(
        uR"((?<!\d)(20\d\d)[-_.]?([01]\d)[-_.]?([0-3]\d)(?:[-_T]?([0-2]\d)[-_:h]?([0-5]\d)(?:[-_:]?([0-5]\d))?)?(?!\d))"_s);
    const QRegularExpressionMatch match = time.find(name);
    return match.hasMatch() ? match.capturedTexts().sliced(1).join(QString()).leftJustified(14, u'0') : QString();
}

std::optional<PlaceInSeries> placeInSeries(const QString &path)
{
    static const Pattern number(uR"((?:session|hand-?off|handover)?[-_]?(\d{1,9})(?!\d))"_s);
    static const Pattern fromFirstDigit(uR"(\d.*)"_s);
    const LayoutMatch match = matchLayout(path).value_or(LayoutMatch());
    if (!match.layout || !match.layout->isSeries || match.isCompanion)
        return std::nullopt;
    const QString name = path.section(u'/', -1);
    // Outside a folder of their own, "api-handoff-…" and "ui-handoff-…" are two series.
    const QString series = path.chopped(name.size()) + (match.depth == 1 ? fromFirstDigit.replacedIn(name, {}) : u""_s);
    if (const QString time = timeDigitsIn(name); !time.isEmpty())
        return PlaceInSeries{series + "|dated"_L1, time + name};
    if (const QRegularExpressionMatch numbered = number.atStartOf(name); numbered.hasMatch())
        return PlaceInSeries{series + "|numbered"_L1, numbered.captured(1).rightJustified(9, u'0') + name};
    return std::nullopt;
}

/// The files of the same series, oldest first.
QStringList wholeSeriesOf(const QString &path)
{
    const std::optional<PlaceInSeries> own = placeInSeries(path);
    if (!own)
        return {path};
    QMap<QString, QString> byOrder{{own->order, path}};
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    for (const QString &name : QDir(folder).entryList(QDir::Files, QDir::Unsorted)) {
        if (const std::optional<PlaceInSeries> place = placeInSeries(folder + name);
            place && place->series == own->series)
            byOrder.insert(place->order, folder + name);
    }
    return byOrder.values();
}

} // namespace

QStringList earlierInSeries(const QString &path)
{
    if (chainNumberOf(path) && timeDigitsIn(path.section(u'/', -1)).isEmpty())
        return earlierChainFiles(path);
    QStringList files = wholeSeriesOf(path);
    files.resize(files.indexOf(path));
    std::ranges::reverse(files);
    return files;
}

QString newestInSeries(const QString &path)
{
    return wholeSeriesOf(path).last();
}

QStringList withoutEarlierVersions(const QStringList &paths)
{
    QStringList kept;
    QHash<QString, std::pair<qsizetype, QString>> newest; // By series: the index in `kept`, and its order.
    for (const QString &path : paths) {
        const PlaceInSeries place = placeInSeries(path).value_or(PlaceInSeries{path, {}});
        const auto known = newest.find(place.series);
        if (known == newest.end()) {
            newest.insert(place.series, {kept.size(), place.order});
            kept += path;
        } else if (place.order > known->second) {
            known->second = place.order;
            kept[known->first] = path;
        }
    }
    return kept;
}

QDateTime timeOfSeriesFile(const QString &path)
{
    const QDateTime named = QDateTime::fromString(timeDigitsIn(path.section(u'/', -1)), u"yyyyMMddHHmmss");
    return named.isValid() ? named : QFileInfo(path).lastModified();
}

} // namespace capsule
