#include "app/editor/page/changes.h"

#include "model/base/tr.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/dialogs.h"

namespace capsule {

void applyAfterPreview(DocumentPage &page, Document &document, const QString &action, const Edits &edits)
{
    const Masked<TextDiff> change = KnownSecrets(document.project().settings.dismissed)
                                        .maskedDiff(document.text(), applied(document.text(), edits));
    closeOnChange(askToApplyFix(&page, action, shortNameOf(document.path()), change,
                                [&document, edits] { document.apply(edits); }),
                  document);
}

void followSetting(DocumentPage &page, Document &document, const Result<> &written)
{
    if (written)
        document.checkDisk();
    else
        page.noticeBar()->postError(Tr::tr("Setting not saved"), written.error().message);
}

} // namespace capsule
