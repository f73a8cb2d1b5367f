#include "widgets/catchup/sidepanel.h"

#include "model/base/tr.h"
#include "widgets/controls/segments.h"

#include <QStackedWidget>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString withCount(const QString &label, qsizetype count)
{
    return count > 0 ? u"%1 · %2"_s.arg(label).arg(count) : label;
}

} // namespace

SidePanel::SidePanel(const Document &document, Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_switcher(new Segments({Tr::tr("Catch up"), Tr::tr("Problems"), Tr::tr("Commits")}, Segments::Size::Small))
    , m_pages(new QStackedWidget)
    , m_catchUp(new CatchUpPanel(inspector))
    , m_problems(new ProblemsPanel(inspector))
    , m_commits(new RowList(Tr::tr("Commits"), RowList::Height::TwoLines))
{
    m_switcher->setObjectName(u"sidePages"_s);
    m_commits->setObjectName(u"commits"_s);
    m_pages->addWidget(m_catchUp);
    m_pages->addWidget(m_problems);
    m_pages->addWidget(m_commits);
    QVBoxLayout *column = makeColumn(this, {0, 10, 0, 0}, 4);
    QHBoxLayout *top = makeRow(nullptr, {4, 0, 4, 0});
    top->addWidget(m_switcher, 0, Qt::AlignHCenter);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    turnTo(Page::Problems);

    connect(m_switcher, &Segments::chosen, this, [this](int index) { showPage(Page(index)); });
    connect(m_catchUp, &CatchUpPanel::commitRequested, this, &SidePanel::commitRequested);
    connect(m_commits, &RowList::opened, this,
            [this](int row) { emit commitRequested(m_changes.at(row).commit.id, {}); });
    connect(&inspector, &Inspector::inspected, this, &SidePanel::followInspection);
    connect(&inspector, &Inspector::verified, this, &SidePanel::showCommits);
}

void SidePanel::showPage(Page page)
{
    m_isPageSettled = true;
    turnTo(page);
}

void SidePanel::turnTo(Page page)
{
    m_switcher->button(int(page))->setChecked(true);
    m_pages->setCurrentIndex(int(page));
}

void SidePanel::followInspection()
{
    const Inspection &inspection = m_inspector.inspection();
    const qsizetype outOfDate = inspection.review.outOfDate.size();
    const qsizetype problems =
        std::ranges::count_if(inspection.findings, [](const Finding &finding) { return !finding.evidence; });
    m_switcher->setLabel(int(Page::CatchUp), withCount(Tr::tr("Catch up"), outOfDate));
    m_switcher->setLabel(int(Page::Problems), withCount(Tr::tr("Problems"), problems));
    if (!m_isPageSettled && outOfDate > 0)
        showPage(std::ranges::contains(inspection.findings, Rule::Secret, &Finding::rule) ? Page::Problems
                                                                                          : Page::CatchUp);
}

void SidePanel::showCommits()
{
    const RepoFacts &facts = m_inspector.surroundings()->repo;
    m_changes = facts.commitsBehind.value_or(QList<git::Change>());
    m_switcher->setLabel(int(Page::Commits), withCount(Tr::tr("Commits"), m_changes.size() + facts.unreadCommits));
    if (!facts.anchoringWork.paths.isEmpty())
        m_changes += facts.anchoringWork;
    m_switcher->button(int(Page::Commits))->setEnabled(!m_changes.isEmpty());
    if (m_changes.isEmpty() && m_pages->currentWidget() == m_commits)
        turnTo(Page::Problems);
    m_commits->setRows(int(m_changes.size()), [this, changes = m_changes](int row) {
        const git::Change &change = changes[row];
        const Fingerprints &dismissed = m_document.project().settings.dismissed;
        return ListRow{.title = masked(change.commit.subject, dismissed),
                       .subtitle = QStringList{git::shortId(change.commit.id), timeAgo(change.commit.date),
                                               Tr::tr("%n file(s)", nullptr, change.paths.size())}
                                       .join(u" · "_s),
                       .toolTip = masked(change.paths.mid(0, 30).join(u'\n'), dismissed)};
    });
}

} // namespace capsule
