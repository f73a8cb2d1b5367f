#include "model/agents/gitoutput.h"

#include "model/text/tr.h"

#include <QProcess>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace capsule {

Result<QByteArray> gitOutput(const QString &workTree, const QStringList &arguments)
{
    const QString program = QStandardPaths::findExecutable(u"git"_s);
    if (program.isEmpty())
        return failure(Tr::tr("Git is not installed, or not on the PATH."));
    QProcess process;
    process.setWorkingDirectory(workTree);
    process.start(program, arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished())
        return failure(Tr::tr("Git failed: %1").arg(process.errorString()));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(Tr::tr("Git failed: %1").arg(QString::fromUtf8(process.readAllStandardError()).simplified()));
    return process.readAllStandardOutput();
}

} // namespace capsule
