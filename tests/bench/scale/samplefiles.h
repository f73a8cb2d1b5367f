#pragma once

#include <QMap>
#include <QString>

// The texts that the benchmarks run on. They are the same on every run.

namespace capsule::test {

/// A handoff of about `size` characters, as agents write them: sections, lists, paths, code and tables.
/// A later `version` rewords about one item in ten.
QString sampleHandoff(qsizetype size, int version = 0);

/// A capsule whose sections share `count` short items.
QString sampleItems(qsizetype count, int version = 0);

/// Shapes just under 8 MiB that a parser or a pattern might choke on, by name.
QMap<QString, QString> hostileShapes();

} // namespace capsule::test
