#include "widgets/problems/statusstrip.h"

#include "model/text/tr.h"
#include "model/text/words.h"
#include "widgets/common/parts.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace capsule {

class StatusStrip::Meter : public QWidget {
public:
    Meter() { setFixedSize(120, 6); }

    void setShare(double share)
    {
        m_share = share;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(borderColor());
        painter.drawRoundedRect(rect(), 3, 3);
        const Tone within = m_share > 0.9 ? Tone::Warning : Tone::Success;
        painter.setBrush(colorOf(m_share > 1 ? Tone::Error : within));
        painter.drawRoundedRect(QRectF(0, 0, width() * std::min(m_share, 1.0), height()), 3, 3);
    }

private:
    double m_share = 0;
};

StatusStrip::StatusStrip(const Document &document, const Inspector &inspector, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_meter(new Meter)
    , m_size(plainLabel({}, Tone::Muted))
    , m_format(plainLabel({}, Tone::Muted))
    , m_git(plainLabel({}, Tone::Muted))
    , m_encoding(plainLabel({}, Tone::Muted))
{
    setLook(this, FrameLook::Status);
    m_size->setObjectName(u"meter"_s);
    m_format->setObjectName(u"format"_s);
    QHBoxLayout *row = makeRow(this, {12, 5, 12, 5}, 16);
    row->addWidget(m_meter);
    row->addWidget(m_size);
    row->addWidget(m_format);
    row->addStretch(1);
    row->addWidget(m_git);
    row->addWidget(m_encoding);
    for (QLabel *label : {m_size, m_format, m_git, m_encoding})
        label->setFont(scaledFont(font(), 0.92));
    connect(&inspector, &Inspector::inspected, this, &StatusStrip::refresh);
}

void StatusStrip::refresh()
{
    const Inspection &inspection = m_inspector.inspection();
    const Fill &fill = inspection.fill;
    const double lineShare = double(fill.lines) / double(std::max<qsizetype>(1, fill.maxLines));
    const double byteShare = fill.maxBytes > 0 ? double(fill.bytes) / double(fill.maxBytes) : 0;
    m_meter->setShare(std::max(lineShare, byteShare));
    m_size->setText(byteShare > lineShare ? Tr::tr("%1 of %2 bytes").arg(fill.bytes).arg(fill.maxBytes)
                                          : Tr::tr("%1 of %2 lines").arg(fill.lines).arg(fill.maxLines));
    const QString format = (m_document.reading().pinned ? Tr::tr("Format: %1, pinned") : Tr::tr("Format: %1"))
                               .arg(nameOf(*inspection.outline.format));
    m_format->setText(isCanonPath(m_document.path()) ? Tr::tr("Canon") : format);
    m_git->setText(gitState());
    m_encoding->setText(m_document.file().encoding().name() + u" · "_s + m_document.file().endingsName());
}

QString StatusStrip::gitState() const
{
    if (!m_inspector.surroundings())
        return {};
    const RepoFacts &facts = m_inspector.surroundings()->repo;
    if (!facts.problem.isEmpty())
        return Tr::tr("no git");
    const QStringList states{Tr::tr("committed"), Tr::tr("modified"), Tr::tr("untracked"), Tr::tr("ignored")};
    return (facts.head.branch.isEmpty() ? git::shortId(facts.head.id) : excerpt(facts.head.branch, 40)) + u" · "_s
        + states.at(int(facts.fileState));
}

} // namespace capsule
