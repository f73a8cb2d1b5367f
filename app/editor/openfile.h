#pragma once

#include "model/document/draftkeeper.h"

namespace capsule {

/// The model of one tab.
struct OpenFile {
    explicit OpenFile(const Snapshot &disk)
        : document(disk)
        , inspector(document)
        , drafts(document, inspector)
    {
    }

    Document document;
    Inspector inspector;
    DraftKeeper drafts;
};

} // namespace capsule
