#pragma once

#include <QStringList>

namespace capsule {

enum class View { Form, Source, History, Migrate };

/// The names on the command line and in the settings, in the same order.
inline QStringList viewIds()
{
    return {"form", "source", "history", "migrate"};
}

} // namespace capsule
