#include "model/canon/readings.h"

#include "model/base/tr.h"
#include "model/secrets/knownsecrets.h"
#include "model/text/lines.h"
#include "model/text/words.h"

#include <QFileInfo>

namespace capsule {

QString wayOfReading(const FoundFile &file, const QString &agent)
{
    const Reader *reader = file.readerOf(agent);
    if (!reader)
        return Tr::tr("no");
    if (reader->cutAt == 0)
        return Tr::tr("cut off");
    if (reader->cutAt)
        return Tr::tr("cut at line %1").arg(Lines(file.file.text()).numberAt(*reader->cutAt));
    switch (reader->way) {
    case Reader::Way::Always:
        return Tr::tr("always");
    case Reader::Way::Imported:
        return Tr::tr("imported");
    case Reader::Way::Scoped:
        return file.scopes.isEmpty() ? Tr::tr("on demand")
                                     : Tr::tr("in %1").arg(excerpt(*masked(file.scopes.join(u' ')), 40));
    case Reader::Way::IfApproved:
        return Tr::tr("only if approved");
    case Reader::Way::Excluded:
        return Tr::tr("excluded");
    }
    Q_UNREACHABLE_RETURN({});
}

QString columnTitleOf(const QString &agent)
{
    const AgentProfile &profile = *agentById(agent);
    return profile.isTested ? profile.name : Tr::tr("%1 (untested)").arg(profile.name);
}

QStringList notesOn(const FoundFile &file, const QStringList &agents)
{
    if (!file.problem.isEmpty())
        return {file.problem};
    QStringList notes;
    if (!file.circularImport.isEmpty())
        notes += Tr::tr("Its import of %1 runs in a circle, and is passed over.")
                     .arg(QFileInfo(file.circularImport).fileName());
    for (const Reader &reader : file.readers) {
        const QString size = reader.cutAt ? cutOf(file, reader) : excessOf(file, *agentById(reader.agent));
        if (agents.contains(reader.agent) && !size.isEmpty())
            notes += Tr::tr("It has %1.").arg(size);
    }
    return notes;
}

QString sizeInWords(qsizetype bytes)
{
    return bytes < 1024 ? Tr::tr("%n byte(s)", nullptr, int(bytes)) : Tr::tr("%1 KB").arg((bytes + 512) / 1024);
}

QString cutOf(const FoundFile &file, const Reader &reader)
{
    return Tr::tr("%1 (%2 bytes), and %3 reads only its first %4 bytes, up to line %5")
        .arg(sizeInWords(file.bytes), QString::number(file.bytes), namesOfAgents({reader.agent}),
             QString::number(reader.bytes),
             QString::number(Lines(file.file.text()).numberAt(reader.cutAt.value_or(0))));
}

QString excessOf(const FoundFile &file, const AgentProfile &agent)
{
    if (!file.loadedBy().contains(agent.id))
        return {};
    if (agent.advisedBytes > 0 && file.bytes > agent.advisedBytes) {
        return Tr::tr("%1 (%2 bytes), and %3 follows files of up to %4 bytes best")
            .arg(sizeInWords(file.bytes), QString::number(file.bytes), agent.name, QString::number(agent.advisedBytes));
    }
    if (const qsizetype lines = Lines(file.file.text()).count(); agent.advisedLines > 0 && lines > agent.advisedLines) {
        return Tr::tr("%1 lines; %2 works best with at most %3")
            .arg(QString::number(lines), agent.name, QString::number(agent.advisedLines));
    }
    return {};
}

} // namespace capsule
