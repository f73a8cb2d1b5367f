#pragma once

#include "model/base/result.h"

#include <functional>

// `--screenshot`

namespace capsule {

class MainWindow;

/// Call it before the application is made.
void drawOffscreen();

/// Writes a PNG of the window once no job has had anything to deliver for a few turns.
void drawWhenSettled(MainWindow &window, const QString &picture, bool printsFindings,
                     const std::function<void(const Result<> &)> &finish);

} // namespace capsule
