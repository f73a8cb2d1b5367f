#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QList>

#include <algorithm>

namespace capsule::bench {

inline double millisecondsOf(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// A figure of a process's status, such as "VmRSS", in units of 1,024 KB. Elsewhere than on Linux, 0.
inline double megabytesOf(const QString &figure, const QString &process = "self")
{
    QFile status("/proc/" + process + "/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString::fromUtf8(status.readAll()).section(figure + ':', 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace capsule::bench
