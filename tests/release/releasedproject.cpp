#include "tests/release/releasedproject.h"

#include "model/storage/userfolders.h"
#include "tests/support/running.h"

#include <QCryptographicHash>

namespace capsule::test {

ReleasedProject::ReleasedProject()
{
    if (runProgram("git", {"fast-import", "--quiet"}, root(), fixture("history.fi")).status != 0)
        qFatal("The released project's history cannot be imported.");
    git({"reset", "--quiet", "--hard", "main"});
}

QByteArray ReleasedProject::fixture(const QString &name) const
{
    return readBytes(CAPSULE_RELEASE_FIXTURES "/" + name).replace("%ROOT%", root().toUtf8());
}

void ReleasedProject::storeData(const QString &name, const QString &kind, const QString &about,
                                const QString &fileName) const
{
    // Spelled out, and not asked of the product, because the folder's name is part of the released format.
    const QByteArray key = QCryptographicHash::hash(path(about).toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    writeBytes(QStringList{dataFolder(), kind, key, fileName}.join(u'/'), fixture(name));
}

} // namespace capsule::test
