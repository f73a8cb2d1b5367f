#include "model/base/tr.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QTextBlock>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int walkthroughWidth = 1000;
constexpr int pictureWidth = 900;

/// Shows the product's own page, whose pictures are wider than it.
class WalkthroughPage : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        // The document would shrink them without smoothing, which makes their text unreadable.
        QImage picture = QImage(":/docs/images/"_L1 + name.fileName())
                             .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

    void spaceOutSteps()
    {
        QTextBlockFormat spaced;
        spaced.setTopMargin(28);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 2)
                QTextCursor(block).mergeBlockFormat(spaced);
        }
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
    page->spaceOutSteps();
    sheet->body()->addWidget(page, 1);
    page->setFocus();
    sheet->resizeWithin(walkthroughWidth, 760);
    sheet->open();
    return sheet;
}

} // namespace capsule
