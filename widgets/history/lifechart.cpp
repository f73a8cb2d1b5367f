#include "widgets/history/lifechart.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <numeric>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qreal markRoom = 14;
constexpr qreal cursorRoom = 5;
constexpr qsizetype mostBandsNamed = 8;

qsizetype totalHeight(const LifePoint &point)
{
    return std::accumulate(point.heights.begin(), point.heights.end(), qsizetype(0));
}

QColor bandColor(Concept meaning)
{
    if (meaning == Concept::Other)
        return borderColor().darker(isDarkTheme() ? 70 : 115);
    // Steps of the golden angle keep neighbouring bands apart, however many there are.
    return QColor::fromHsl((215 + int(meaning) * 137) % 360, 110, isDarkTheme() ? 135 : 160);
}

} // namespace

LifeChart::LifeChart(QWidget *parent)
    : QWidget(parent)
{
    setObjectName(u"life"_s);
    setAccessibleName(Tr::tr("Size of each version"));
    setFixedHeight(fontMetrics().height() * 7);
    setCursor(Qt::PointingHandCursor);
}

void LifeChart::setPoints(const QList<LifePoint> &points, const QList<Version> &versions)
{
    m_points = points;
    m_versions = versions;
    update();
}

void LifeChart::setCurrent(qsizetype version)
{
    m_current = version;
    update();
}

qreal LifeChart::barWidth() const
{
    return width() / qreal(std::max<qsizetype>(1, m_points.size()));
}

const LifePoint *LifeChart::pointAt(qreal x) const
{
    const auto index = qsizetype(x / barWidth());
    return index >= 0 && index < m_points.size() ? &m_points[index] : nullptr;
}

void LifeChart::paintEvent(QPaintEvent *)
{
    if (m_points.isEmpty())
        return;
    const qsizetype limit = m_points.last().maxLines;
    qsizetype tallest = std::max<qsizetype>(1, limit);
    for (const LifePoint &point : std::as_const(m_points))
        tallest = std::max(tallest, totalHeight(point));
    const qreal floor = height() - cursorRoom;
    const qreal scale = (floor - markRoom) / qreal(tallest);
    const qreal gap = barWidth() > 4 ? std::max(1.0, barWidth() / 6) : 0;

    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.85));
    for (qsizetype i = 0; i < m_points.size(); ++i) {
        const qreal left = qreal(i) * barWidth() + gap / 2;
        qreal top = floor;
        for (const auto &[meaning, lines] : std::as_const(m_points[i].heights).asKeyValueRange()) {
            top -= qreal(lines) * scale;
            painter.fillRect(QRectF(left, top, barWidth() - gap, qreal(lines) * scale), bandColor(meaning));
        }
        painter.setPen(colorOf(Tone::Plain));
        if (m_points[i].changesMission)
            painter.drawText(QRectF(left + (barWidth() - gap) / 2 - markRoom, top - markRoom, 2 * markRoom, markRoom),
                             Qt::AlignCenter, u"◆"_s);
        if (m_points[i].version == m_current)
            painter.fillRect(QRectF(left, floor + 2, std::max(2.0, barWidth() - gap), cursorRoom - 2),
                             colorOf(Tone::Accent));
    }
    const qreal line = floor - qreal(limit) * scale;
    painter.setPen(QPen(colorOf(Tone::Warning), 1, Qt::DashLine));
    painter.drawLine(QLineF(0, line, width(), line));
    painter.drawText(QPointF(0, line - 3), Tr::tr("%n line(s)", nullptr, limit));
}

void LifeChart::mousePressEvent(QMouseEvent *event)
{
    if (const LifePoint *point = pointAt(event->position().x()))
        emit versionChosen(point->version);
}

bool LifeChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList lines;
    if (const LifePoint *point = pointAt(help->x())) {
        lines << m_versions.value(point->version).commit.subject << Tr::tr("%n line(s)", nullptr, totalHeight(*point));
        if (point->changesMission)
            lines += u"◆ "_s + Tr::tr("The mission changed");
        for (QString &line : lines)
            line = line.toHtmlEscaped();
        for (const auto &[meaning, count] : point->heights.asKeyValueRange())
            lines += u"<span style=\"color:%1\">■</span> %2: %3"_s.arg(
                bandColor(meaning).name(), nameOf(meaning).toHtmlEscaped(), QString::number(count));
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : "<qt>"_L1 + lines.join("<br>"_L1), this);
    return true;
}

LifeLegend::LifeLegend(QWidget *parent)
    : QWidget(parent)
{
    setObjectName(u"legend"_s);
    setAccessibleName(Tr::tr("Legend"));
    setFont(smallFont(font()));
}

void LifeLegend::setPoints(const QList<LifePoint> &points)
{
    QMap<Concept, qsizetype> totals;
    for (const LifePoint &point : points) {
        for (const auto &[meaning, lines] : point.heights.asKeyValueRange())
            totals[meaning] += lines;
    }
    m_bands = totals.keys();
    std::ranges::stable_sort(m_bands, std::greater(), [&](Concept meaning) { return totals.value(meaning); });
    m_bands = m_bands.mid(0, mostBandsNamed);
    QStringList names;
    for (const Concept meaning : std::as_const(m_bands))
        names += nameOf(meaning);
    setAccessibleDescription(names.join(", "_L1));
    setFixedHeight(int(m_bands.size() + 1) / 2 * fontMetrics().height());
    update();
}

void LifeLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(colorOf(Tone::Muted));
    const int line = fontMetrics().height();
    for (int i = 0; i < m_bands.size(); ++i) {
        const QRect cell(i % 2 * width() / 2, i / 2 * line, width() / 2, line);
        painter.fillRect(QRect(cell.topLeft(), QSize(line, line)).adjusted(0, 3, -6, -3), bandColor(m_bands[i]));
        painter.drawText(cell.adjusted(line, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(nameOf(m_bands[i]), Qt::ElideRight, cell.width() - line - 4));
    }
}

} // namespace capsule
