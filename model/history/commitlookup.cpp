#include "model/history/commitlookup.h"

#include "model/base/tr.h"
#include "model/git/repository.h"

namespace capsule {

Result<QString> commitNamedBy(const Project &project, const QString &hash)
{
    return git::Repository::open(project.root).and_then([&](const git::Repository &repository) -> Result<QString> {
        if (const std::optional<QString> id = repository.commitByHash(hash))
            return *id;
        return failure(Tr::tr("The repository has no commit %1.").arg(hash));
    });
}

} // namespace capsule
