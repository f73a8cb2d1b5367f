#pragma once

#include "app/editor/page/documentpage.h"

// Steps that several flows take when they change a file or its settings.

namespace capsule {

/// For edits that take out more than the operator can see from where they were chosen.
void applyAfterPreview(DocumentPage &page, Document &document, const QString &action, const Edits &edits);

/// Takes in a change of `.capsule.json`, or says why it was not written.
void followSetting(DocumentPage &page, Document &document, const Result<> &written);

} // namespace capsule
