#include "widgets/panels/statusstrip.h"

#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/project/filerole.h"
#include "model/text/words.h"
#include "widgets/controls/meter.h"
#include "widgets/controls/parts.h"

using namespace Qt::StringLiterals;

namespace capsule {

StatusStrip::StatusStrip(const Document &document, const Inspector &inspector, QWidget *parent)
    : Frame(Look::Status, parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_meter(new Meter(Tr::tr("Fits one screen")))
    , m_size(new Label({}, Tone::Muted))
    , m_format(new Label({}, Tone::Muted))
    , m_git(new Label({}, Tone::Muted))
    , m_encoding(new Label({}, Tone::Muted))
{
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
        label->setFont(smallFont(font()));
    connect(&inspector, &Inspector::inspected, this, &StatusStrip::refresh);
}

void StatusStrip::refresh()
{
    const Inspection &inspection = m_inspector.inspection();
    const Fill &fill = inspection.fill;
    const double lineShare = double(fill.lines) / double(std::max<qsizetype>(1, fill.maxLines));
    const double byteShare = fill.maxBytes > 0 ? double(fill.bytes) / double(fill.maxBytes) : 0;
    const double share = std::max(lineShare, byteShare);
    const Tone within = share > 0.9 ? Tone::Warning : Tone::Success;
    m_meter->setShare(share, share > 1 ? Tone::Error : within);
    m_size->setText(byteShare > lineShare ? Tr::tr("%1 of %2 bytes").arg(fill.bytes).arg(fill.maxBytes)
                                          : Tr::tr("%1 of %2 lines").arg(fill.lines).arg(fill.maxLines));
    const QString format = (m_document.reading().pinned ? Tr::tr("Format: %1, pinned") : Tr::tr("Format: %1"))
                               .arg(nameOf(*inspection.outline.format));
    const QMap<FileRole, QString> roleNames{{FileRole::Canon, Tr::tr("Canon")},
                                            {FileRole::Companion, Tr::tr("Companion")}};
    m_format->setText(roleNames.value(roleOf(m_document.path()), format));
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
