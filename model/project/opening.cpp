#include "model/project/opening.h"

#include "model/formats/formats.h"

namespace capsule {

OpenedCapsule outlined(const DiskFile &content, const Format *format)
{
    const Project project = projectOf(content.path);
    Reading reading = project.readingOf(content.path);
    if (format)
        reading.pinned = format;
    return {project, content, parseOutline(content.file.text(), reading)};
}

Result<OpenedCapsule> openCapsule(const QString &path, const Format *format)
{
    return readExisting(path).and_then(ifOutlinable).transform([&](const DiskFile &disk) {
        return outlined(disk, format);
    });
}

} // namespace capsule
