#pragma once

#include "model/project/project.h"

namespace capsule {

/// A capsule as it is on disk.
struct OpenedCapsule {
    Project project;
    DiskFile disk;
    Outline outline;
};

/// `format`, if given, outranks both detection and the project's settings.
OpenedCapsule outlined(const DiskFile &content, const Format *format);
Result<OpenedCapsule> openCapsule(const QString &path, const Format *format = nullptr);

} // namespace capsule
