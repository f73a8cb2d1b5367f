#include "model/base/tr.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int walkthroughWidth = 900;

/// Shows the product's own page, whose pictures are wider than it.
class WalkthroughPage : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture(":/docs/images/"_L1 + name.fileName());
        picture.setDevicePixelRatio(picture.width() / (walkthroughWidth - 100.0));
        return picture;
    }
};

} // namespace

QDialog *showWalkthrough(QWidget *parent)
{
    auto *sheet = new Sheet(Tr::tr("First steps"), Tr::tr("The manual is in English."), Tr::tr("Close"), parent);
    sheet->rejectButton()->hide();
    auto *page = new WalkthroughPage;
    page->setAccessibleName(Tr::tr("First steps"));
    page->setOpenLinks(false);
    page->document()->setDocumentMargin(16);
    page->setSource(QUrl(u"qrc:/docs/first-steps.md"_s));
    sheet->body()->addWidget(page, 1);
    page->setFocus();
    sheet->resizeWithin(walkthroughWidth, 760);
    sheet->open();
    return sheet;
}

} // namespace capsule
