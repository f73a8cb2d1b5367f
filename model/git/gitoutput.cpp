#include "model/git/gitoutput.h"

#include "model/git/program.h"

namespace capsule {

Result<QByteArray> gitOutput(const QString &workTree, const QStringList &arguments)
{
    return git::outputOf(
        {.folder = workTree, .arguments = arguments, .environment = QProcessEnvironment::systemEnvironment()});
}

} // namespace capsule
