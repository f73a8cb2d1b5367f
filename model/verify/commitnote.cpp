#include "model/verify/commitnote.h"

#include "model/claims/claims.h"
#include "model/claims/wordlists.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

constexpr qsizetype maxBodyLength = 4000;
constexpr qsizetype maxNewFiles = 10;

bool soundsUnfinished(QStringView line)
{
    static const Pattern unfinished(anyCue("unfinishedCommit"));
    return unfinished.isIn(line);
}

void addLine(CommitNote &note, const QString &text, QStringView words, CommitNote::Line::Kind kind)
{
    const CommitNote::Line line{kind, text, keywordsOf(words, CodeNames::AlsoInParts)};
    for (const Keyword &keyword : line.keywords)
        note.stems += keyword.stem;
    if (!line.keywords.isEmpty())
        note.lines += line;
}

QString wordsOfFileName(const QString &path)
{
    static const QRegularExpression separator(uR"(\.\w+\z|[._-]|(?<=[a-z])(?=[A-Z]))"_s);
    return fileNameOf(path).replace(separator, u" "_s);
}

void addBody(CommitNote &note, const QString &body)
{
    static const QRegularExpression pointEnd(uR"(\n\s*(?:[-*•]|\d+\.)\s|\n\s*\n|(?<=[.。])\s+)"_s);
    static const Pattern trailer(uR"([\w-]+-(?:by|session):|\W*generated with)"_s);
    static const Pattern closing(uR"(\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|implements|completes):?\s+(\S+))"_s);
    // What follows "Deferred:" or "Next steps:" was not done.
    static const Pattern rest(uR"(^\W*(?:%1|%2)[^\n:]{0,30}:)"_s.arg(anyCue("openLabel"), anyCue("leftOutLabel")));
    const QRegularExpressionMatch cut = rest.find(body);
    const qsizetype length = std::min(maxBodyLength, cut.hasMatch() ? cut.capturedStart() : body.size());
    for (const QString &point : (u'\n' + body.left(length)).split(pointEnd, Qt::SkipEmptyParts)) {
        const QString text = point.simplified();
        if (trailer.starts(text) || soundsUnfinished(text))
            continue;
        addLine(note, text, text, CommitNote::Line::Kind::Body);
        for (const QRegularExpressionMatch &match : closing.findAll(text)) {
            for (const Claim &task : tasksIn(match.capturedView(1)))
                note.tasks += task.value;
        }
    }
}

} // namespace

const git::FileChange *CommitNote::changeOf(const QString &path) const
{
    const auto found = std::ranges::find(files, path, &git::FileChange::path);
    return found == files.end() ? nullptr : &*found;
}

bool isTestFile(const QString &path)
{
    static const Pattern test(uR"((?:\A|[/_.-])(?:tests?|specs?|e2e|fixtures?|mocks?)[/_.-])"_s);
    return test.isIn(path);
}

CommitNote noteOf(git::LoggedCommit logged, const std::function<bool(const QString &)> &isBookkeeping)
{
    CommitNote note{std::move(logged.commit), std::move(logged.files)};
    note.isWork = !std::ranges::all_of(note.files, isBookkeeping, &git::FileChange::path);
    note.changesCode = std::ranges::any_of(note.files, isCodeFile, &git::FileChange::path);
    const auto isProductCode = [](const QString &path) { return isCodeFile(path) && !isTestFile(path); };
    note.changesOnlyTests = note.changesCode && std::ranges::none_of(note.files, isProductCode, &git::FileChange::path);
    const QString &subject = note.commit.subject;
    if (!note.isWork || soundsUnfinished(subject))
        return note;

    addLine(note, subject, subject, CommitNote::Line::Kind::Subject);
    for (const Claim &task : tasksIn(subject))
        note.tasks += task.value;
    static const Pattern phaseAndPlan(uR"(\Afeat\(0?(\d{1,3}(?:\.\d)?)-\d\d\):)"_s);
    if (const QRegularExpressionMatch match = phaseAndPlan.find(subject); match.hasMatch())
        note.phase = u"phase "_s + match.captured(1);
    if (!logged.body.isEmpty())
        addBody(note, logged.body);
    qsizetype newFiles = 0;
    for (const git::FileChange &file : std::as_const(note.files)) {
        if (file.before.isEmpty() && isCodeFile(file.path) && ++newFiles <= maxNewFiles)
            addLine(note, file.path, wordsOfFileName(file.path), CommitNote::Line::Kind::NewFile);
    }
    return note;
}

} // namespace capsule::verify
