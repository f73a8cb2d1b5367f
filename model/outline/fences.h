#pragma once

#include <QStringView>

namespace capsule {

/// The run of backticks or tildes with which a line opens or closes a fence, if any.
QStringView fenceOf(QStringView line);
bool closesFence(QStringView line, QStringView fence);

} // namespace capsule
