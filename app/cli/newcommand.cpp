#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/creation/newfiles.h"
#include "model/formats/formats.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

Result<Exit> runNew(const QCommandLineParser &arguments)
{
    const Result<const Format *> chosen = chosenFormat(arguments);
    if (!chosen)
        return std::unexpected(chosen.error());
    const Format &format = *chosen ? **chosen : formats().first();
    const QFileInfo given(arguments.positionalArguments().value(0, projectOf(QDir::current().filePath(u"x"_s)).root));
    const QString path = QDir::cleanPath(given.isDir() ? QDir(given.absoluteFilePath()).filePath(format.usualPath)
                                                       : given.absoluteFilePath());
    if (const QFileInfo info(path); info.exists() || info.isSymLink()) {
        printError(Tr::tr("%1 already exists.").arg(displayPath(path)));
        return Exit::Refused;
    }
    return createCapsule(format, path).transform([&] {
        print(Tr::tr("Created %1").arg(displayPath(path)));
        return Exit::Done;
    });
}

} // namespace

Command newCommand()
{
    return {u"new"_s,
            Tr::tr("Write a new capsule, anchored to HEAD. Never overwrites."),
            {u"capsule new"_s, u"capsule new --format agent-handoff"_s},
            {formatOption()},
            runNew};
}

} // namespace capsule::cli
