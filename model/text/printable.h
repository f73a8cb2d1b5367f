#pragma once

#include <QString>

namespace capsule {

/// Text from a file or a commit, with its control characters spelled out so that a terminal obeys none of them.
QString printable(QStringView text);

} // namespace capsule
