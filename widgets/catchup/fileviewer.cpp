#include "widgets/catchup/fileviewer.h"

#include "model/base/tr.h"
#include "widgets/textedit/syntax.h"
#include "widgets/textedit/textmirror.h"

#include <QPlainTextEdit>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

void colorAsCode(const QTextDocument *document, const QString &text, const QString &name)
{
    // Colouring a longer file would hold up its opening.
    QHash<int, QList<QTextLayout::FormatRange>> byLine;
    for (QTextLayout::FormatRange format : formatsOfCode(QStringView(text).left(200'000), name)) {
        const QTextBlock block = document->findBlock(format.start);
        format.start -= block.position();
        byLine[block.blockNumber()] += format;
    }
    for (const auto &[line, formats] : byLine.asKeyValueRange())
        document->findBlockByNumber(line).layout()->setFormats(formats);
}

} // namespace

FileViewer::FileViewer(const QString &name, const MaskedText &text, int line, QWidget *parent)
    : Sheet(name, line > 0 ? Tr::tr("%1, line %2").arg(name, QString::number(line)) : name, Tr::tr("Close"), parent)
{
    rejectButton()->hide();
    auto *view = new QPlainTextEdit;
    view->setObjectName(u"viewedFile"_s);
    view->setAccessibleName(name);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(scaledFont(codeFont(), 0.95));
    view->setPlainText(displayable(*text));
    colorAsCode(view->document(), *text, name);
    body()->addWidget(view, 1);
    view->setFocus();
    resizeWithin(1000, 680);

    const QTextBlock named = view->document()->findBlockByNumber(line - 1);
    if (line == 0 || !named.isValid())
        return;
    QTextCharFormat shade;
    shade.setBackground(tintOf(Tone::Accent));
    shade.setProperty(QTextFormat::FullWidthSelection, true);
    view->setTextCursor(QTextCursor(named));
    view->setExtraSelections({{view->textCursor(), shade}});
    // Once it has its size.
    QMetaObject::invokeMethod(view, &QPlainTextEdit::centerCursor, Qt::QueuedConnection);
}

} // namespace capsule
