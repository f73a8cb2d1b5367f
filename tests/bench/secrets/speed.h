#pragma once

#include <QTextStream>

namespace capsule::bench {

/// Times a scan of a handoff, then of hostile lines at two sizes, which shows whether time grows with size alone.
void printSpeed(QTextStream &out);

} // namespace capsule::bench
