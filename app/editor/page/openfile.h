#pragma once

#include "model/document/draftkeeper.h"

namespace capsule {

/// The model of one tab.
struct OpenFile {
    explicit OpenFile(const DiskFile &disk, QObject *parent)
        : document(disk, parent)
        , inspector(document, parent)
        , drafts(document, inspector, parent)
    {
    }

    Document document;
    Inspector inspector;
    DraftKeeper drafts;
};

} // namespace capsule
