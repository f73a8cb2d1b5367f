#include "widgets/catchup/commitviewer.h"

#include "model/base/tr.h"
#include "widgets/controls/rowlist.h"
#include "widgets/textedit/syntax.h"
#include "widgets/textedit/textmirror.h"

#include <QPlainTextEdit>
#include <QSplitter>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QPlainTextEdit *makeReadOnlyText(const QString &objectName, const QString &accessibleName)
{
    auto *edit = new QPlainTextEdit;
    edit->setObjectName(objectName);
    edit->setAccessibleName(accessibleName);
    edit->setReadOnly(true);
    edit->setUndoRedoEnabled(false);
    edit->setTabChangesFocus(true);
    return edit;
}

ListRow rowOf(const git::FilePatch &file)
{
    const auto count = [&](DiffLine::Kind kind) { return std::ranges::count(file.lines, kind, &DiffLine::kind); };
    return {.title = file.path.section(u'/', -1),
            .subtitle = file.oldPath.isEmpty() ? file.path.section(u'/', 0, -2) : Tr::tr("from %1").arg(file.oldPath),
            .badges = {{u"+%1"_s.arg(count(DiffLine::Kind::Added)), Tone::Success},
                       {u"−%1"_s.arg(count(DiffLine::Kind::Removed)), Tone::Error}},
            .toolTip = file.path};
}

void writeDiffLine(QTextCursor &cursor, const DiffLine &line, const QString &path)
{
    static const QStringList signs{u"  "_s, u"− "_s, u"+ "_s, u"⋯ "_s};
    QTextBlockFormat block;
    if (line.kind == DiffLine::Kind::Added || line.kind == DiffLine::Kind::Removed)
        block.setBackground(tintOf(line.kind == DiffLine::Kind::Added ? Tone::Success : Tone::Error));
    cursor.setBlockFormat(block);
    const QString text = displayable(line.text.left(2000));
    const QString &sign = signs.at(int(line.kind));
    cursor.insertText(sign + text);
    QList<QTextLayout::FormatRange> formats = formatsOfCode(text, path);
    for (QTextLayout::FormatRange &format : formats)
        format.start += int(sign.size());
    cursor.block().layout()->setFormats(formats);
    cursor.insertBlock({});
}

} // namespace

CommitViewer::CommitViewer(const Masked<git::CommitDetails> &details, const QString &path, QWidget *parent)
    : Sheet(Tr::tr("Commit %1").arg(git::shortId(details->commit.id)),
            QStringList{git::shortId(details->commit.id), details->commit.author,
                        QLocale().toString(details->commit.date, QLocale::ShortFormat)}
                .join(u" · "_s),
            Tr::tr("Close"), parent)
    , m_details(details)
    , m_files(new RowList(Tr::tr("Files"), RowList::Height::TwoLines))
    , m_diff(makeReadOnlyText(u"commitDiff"_s, Tr::tr("Differences")))
{
    rejectButton()->hide();
    QPlainTextEdit *message = makeReadOnlyText(u"commitMessage"_s, Tr::tr("Commit message"));
    message->setPlainText(details->message.trimmed());
    message->setFixedHeight((std::min(message->blockCount(), 6) + 1) * message->fontMetrics().lineSpacing());
    m_diff->setFont(scaledFont(codeFont(), 0.95));
    m_files->setObjectName(u"commitFiles"_s);
    m_files->setRows(int(details->files.size()), [details](int row) { return rowOf(details->files[row]); });

    auto *sides = new QSplitter;
    sides->addWidget(m_files);
    sides->addWidget(m_diff);
    sides->setChildrenCollapsible(false);
    sides->setSizes({260, 700});
    body()->addWidget(message);
    body()->addWidget(sides, 1);
    if (details->filesLeftOut > 0)
        body()->addWidget(
            wrappedLabel(Tr::tr("%n more file(s) not shown.", nullptr, details->filesLeftOut), Tone::Muted));

    connect(m_files, &RowList::selected, this, &CommitViewer::showFile);
    if (const QList<git::FilePatch> &files = details->files; !files.isEmpty()) {
        const auto row = int((std::ranges::find(files, path, &git::FilePatch::path) - files.begin()) % files.size());
        m_files->setCurrentRow(row);
        showFile(row);
    }
    m_files->setFocus();
    resizeWithin(1000, 680);
}

void CommitViewer::showFile(int row)
{
    const git::FilePatch file = m_details->files.value(row);
    m_diff->clear();
    QTextCursor cursor(m_diff->document());
    cursor.beginEditBlock();
    for (const DiffLine &line : file.lines)
        writeDiffLine(cursor, line, file.path);
    cursor.insertText(file.omission);
    cursor.endEditBlock();
    m_diff->moveCursor(QTextCursor::Start);
}

} // namespace capsule
