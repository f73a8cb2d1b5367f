#include "widgets/history/timelinepanel.h"

#include "model/base/tr.h"
#include "model/text/words.h"
#include "widgets/controls/parts.h"
#include "widgets/history/lifechart.h"

#include <QLineEdit>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace capsule {

TimelinePanel::TimelinePanel(Timeline &timeline, QWidget *parent)
    : QWidget(parent)
    , m_timeline(timeline)
    , m_query(new QLineEdit)
    , m_versions(new RowList(Tr::tr("Versions"), RowList::Height::TwoLines))
    , m_hitList(new RowList(Tr::tr("Search results"), RowList::Height::TwoLines))
    , m_status(wrappedLabel({}, Tone::Muted))
    , m_cancel(new Button(
          Tr::tr("Stop"), [this] { m_timeline.cancel(); }, Button::Look::Link))
    , m_chartCaption(captionLabel(Tr::tr("Size by section, oldest first")))
    , m_chart(new LifeChart)
    , m_legend(new LifeLegend)
{
    m_query->setObjectName(u"search"_s);
    m_query->setPlaceholderText(Tr::tr("Search every version…"));
    m_query->setAccessibleName(Tr::tr("Search every version"));
    m_query->setClearButtonEnabled(true);
    m_versions->setObjectName(u"versions"_s);
    m_hitList->setObjectName(u"hits"_s);
    m_status->setObjectName(u"historyStatus"_s);
    QHBoxLayout *progress = makeRow(nullptr, {4, 0, 0, 0});
    progress->addWidget(m_status, 1);
    progress->addWidget(m_cancel);
    QVBoxLayout *column = makeColumn(this, {8, 10, 8, 10}, 8);
    column->addWidget(m_query);
    column->addWidget(m_versions, 1);
    column->addWidget(m_hitList, 1);
    column->addLayout(progress);
    m_chartCaption->setWordWrap(true);
    column->addWidget(m_chartCaption);
    column->addWidget(m_chart);
    column->addWidget(m_legend);
    m_hitList->hide();
    setFocusProxy(m_versions);

    m_searchDelay.setSingleShot(true);
    m_searchDelay.setInterval(150ms);
    connect(&m_searchDelay, &QTimer::timeout, this, &TimelinePanel::search);
    connect(m_query, &QLineEdit::textChanged, &m_searchDelay, qOverload<>(&QTimer::start));
    connect(m_query, &QLineEdit::returnPressed, this,
            [this] { (m_hitList->isVisible() ? m_hitList : m_versions)->setFocus(); });
    connect(m_versions, &RowList::selected, this, &TimelinePanel::rowChosen);
    connect(m_chart, &LifeChart::versionChosen, this, &TimelinePanel::rowChosen);
    connect(m_hitList, &RowList::selected, this, &TimelinePanel::chooseHit);
    connect(&timeline, &Timeline::rowsChanged, this, &TimelinePanel::showRows);
    connect(&timeline, &Timeline::counted, m_versions->viewport(), qOverload<>(&QWidget::update));
    connect(&timeline, &Timeline::found, this, &TimelinePanel::showHits);
    connect(&timeline, &Timeline::finished, this, [this] {
        search();
        m_timeline.measure();
    });
    connect(&timeline, &Timeline::measured, this, [this](const QList<LifePoint> &points) {
        m_chart->setPoints(points, m_timeline.versions());
        m_chart->setVisible(points.size() > 1);
        m_chartCaption->setVisible(points.size() > 1);
        m_legend->setPoints(points);
        m_legend->setVisible(points.size() > 1);
    });
}

void TimelinePanel::setCurrent(qsizetype row)
{
    m_versions->setCurrentRow(int(row));
    m_chart->setCurrent(row);
}

void TimelinePanel::focusSearch()
{
    m_query->setFocus();
    m_query->selectAll();
}

void TimelinePanel::showRows()
{
    m_versions->setRows(int(m_timeline.versions().size()), [this](int row) { return rowFor(row); });
    showProgress();
}

ListRow TimelinePanel::rowFor(int row)
{
    if (row >= m_timeline.versions().size())
        return {};
    const Version version = m_timeline.versions()[row];
    const git::Commit &commit = version.commit;
    QStringList details{git::shortId(commit.id),
                        commit.date.daysTo(QDateTime::currentDateTime()) > 0 ? dayOf(commit.date)
                                                                             : timeAgo(commit.date),
                        commit.author};
    details.removeAll(QString());
    ListRow shown{.title = commit.subject,
                  .subtitle = details.join(u" · "_s),
                  .toolTip = QStringList{commit.subject, commit.author,
                                         QLocale().toString(commit.date, QLocale::ShortFormat), version.path}
                                 .join(u'\n')
                                 .trimmed()};
    if (version.kind == git::FileRevision::Kind::Renamed || version.isDeletion())
        shown.badges.append({version.isDeletion() ? Tr::tr("deleted") : Tr::tr("renamed"), Tone::Plain});
    if (const std::optional<ChangeCount> count = m_timeline.countOf(row)) {
        if (count->changed > 0)
            shown.badges.append({u"±%1"_s.arg(count->changed), Tone::Accent});
        shown.badges.append({u"+%1"_s.arg(count->added), count->added > 0 ? Tone::Success : Tone::Muted});
        shown.badges.append({u"−%1"_s.arg(count->removed), count->removed > 0 ? Tone::Error : Tone::Muted});
    }
    return shown;
}

void TimelinePanel::showProgress()
{
    m_status->setText(m_timeline.isLoading()
                          ? Tr::tr("Reading the history: %1 so far…").arg(m_timeline.versions().size())
                          : m_timeline.limitation());
    m_status->setVisible(!m_status->text().isEmpty());
    m_cancel->setVisible(m_timeline.isLoading());
}

void TimelinePanel::search()
{
    const bool isSearching = !isBlank(m_query->text());
    m_versions->setVisible(!isSearching);
    m_hitList->setVisible(isSearching);
    setFocusProxy(isSearching ? m_hitList : m_versions);
    showProgress();
    if (isSearching) {
        m_timeline.search(m_query->text());
        return;
    }
    m_hits.clear();
    m_hitList->setRows({});
    emit soughtChanged({});
}

void TimelinePanel::chooseHit(int index)
{
    const SearchHit &hit = m_hits.at(index);
    // Choose the version that dropped the item, or the overwritten copy if only that held it.
    const bool isAside = m_timeline.versions().value(hit.last).isAside();
    emit soughtChanged(hit.text);
    emit rowChosen(isAside ? hit.last : hit.went.value_or(hit.came));
}

void TimelinePanel::showHits(const QList<SearchHit> &hits)
{
    if (m_hitList->isHidden())
        return;
    const QList<Version> &versions = m_timeline.versions();
    const auto when = [&](qsizetype row) { return versions[row].label() + ", "_L1 + dayOf(versions[row].commit.date); };
    QList<ListRow> rows;
    for (const SearchHit &hit : hits) {
        const QString came = versions[hit.came].label();
        rows.append({.title = excerpt(hit.text, 200),
                     .subtitle = hit.went ? Tr::tr("came in %1, went in %2").arg(came, versions[*hit.went].label())
                                          : Tr::tr("came in %1, still there").arg(came),
                     .glyph = hit.went ? Tone::Warning : Tone::Success,
                     .toolTip = QStringList{hit.section, excerpt(hit.text, 600), Tr::tr("Came: %1").arg(when(hit.came)),
                                            hit.went ? Tr::tr("Went: %1").arg(when(*hit.went)) : QString()}
                                    .join(u'\n')
                                    .trimmed()});
    }
    // A restore adds a version at the top, and with it a hit. The chosen hit stays chosen.
    const SearchHit chosen = m_hits.value(m_hitList->currentRow());
    const qsizetype added = versions.size() - std::exchange(m_versionsSearched, versions.size());
    const auto kept = std::ranges::find_if(
        hits, [&](const SearchHit &hit) { return hit.text == chosen.text && hit.came == chosen.came + added; });
    m_hits = hits;
    m_hitList->setRows(rows);
    if (kept != hits.end()) {
        m_hitList->setCurrentRow(int(kept - hits.begin()));
    } else if (!hits.isEmpty()) {
        m_hitList->setCurrentRow(0);
        chooseHit(0);
    }
    if (hits.isEmpty()) {
        m_status->setText(Tr::tr("No version holds that."));
        m_status->show();
    }
}

} // namespace capsule
