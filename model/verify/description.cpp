#include "model/verify/description.h"

#include "model/claims/wordlists.h"
#include "model/text/pattern.h"

#include <algorithm>
#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

double totalWeightOf(const QList<Keyword> &keywords)
{
    return std::accumulate(keywords.begin(), keywords.end(), 0.0,
                           [](double sum, const Keyword &each) { return sum + each.weight; });
}

/// A word that many of the commits use tells little about any one of them.
QList<Keyword> byRarity(QList<Keyword> keywords, const CommitNotes &commits)
{
    for (Keyword &keyword : keywords) {
        const auto uses =
            std::ranges::count_if(commits, [&](const auto &note) { return note->stems.contains(keyword.stem); });
        if (uses > std::max<qsizetype>(4, commits.size() / 8))
            keyword.weight /= 2;
    }
    return keywords;
}

/// The first sentence or the title says what is to be done, and the rest says how.
QStringView gistOf(const QString &wording)
{
    static const Pattern end(uR"([.;。]\s|[。；]|\s[—–-]\s|\s[(（])"_s);
    for (const QRegularExpressionMatch &match : end.findAll(wording)) {
        const QStringView gist = QStringView(wording).first(match.capturedStart());
        if (totalWeightOf(keywordsOf(gist, CodeNames::Whole)) >= 2)
            return gist;
    }
    return wording;
}

/// What a statement and a line of a commit's message have in common.
struct Likeness {
    QStringList words;
    double weight = 0;
    double shareOfGist = 0;
    double shareOfLine = 0;
    double shareOfAll = 0;
};

Likeness likenessOf(const QList<Keyword> &keywords, qsizetype gistSize, const CommitNote::Line &line)
{
    Likeness likeness;
    double inGist = 0;
    double inLine = 0;
    for (qsizetype i = 0; i < keywords.size(); ++i) {
        const auto shared = std::ranges::find(line.keywords, keywords[i].stem, &Keyword::stem);
        if (shared == line.keywords.end())
            continue;
        likeness.words += shared->spelling;
        likeness.weight += keywords[i].weight;
        inGist += i < gistSize ? keywords[i].weight : 0;
        inLine += shared->weight;
    }
    if (inGist > 0) {
        likeness.shareOfGist = inGist / totalWeightOf(keywords.first(gistSize));
        likeness.shareOfAll = likeness.weight / totalWeightOf(keywords);
        likeness.shareOfLine = inLine / totalWeightOf(line.keywords);
    }
    return likeness;
}

double strengthOf(const Likeness &likeness, CommitNote::Line::Kind kind, bool asksForTests)
{
    const auto &[words, weight, ofGist, ofLine, ofAll] = likeness;
    if (words.size() < 2 || weight < 1.35 || ofGist < 0.2)
        return 0;
    if (kind == CommitNote::Line::Kind::NewFile) {
        // "Test the parser" and parser.test.js; "Add a rate limiter" and RateLimiter.ts.
        const auto isTest = [](const QString &word) { return word.startsWith("test"_L1, Qt::CaseInsensitive); };
        const bool isItsName =
            ofLine > 0.99 && ((asksForTests && std::ranges::any_of(words, isTest)) || (weight >= 2 && ofGist >= 0.5));
        return isItsName ? 1 : 0.4;
    }
    const bool isSubject = kind == CommitNote::Line::Kind::Subject;
    const bool saysAll = ofGist > 0.99 && (isSubject || weight >= 2) && ofLine >= 0.3;
    const bool saysMost = weight >= (isSubject ? 2 : 2.4) && ofGist >= (words.size() > 2 ? 0.65 : 0.8) && ofLine >= 0.3;
    const bool saysMuch = weight >= 3 && ofGist >= 0.5 && ofLine >= (isSubject ? 0.4 : 0.5);
    // A long message touches many topics, so a line of its body must match more than the statement's title.
    if (saysAll || saysMost || saysMuch)
        return isSubject || (words.size() >= 3 && ofAll >= 0.45 && ofLine >= 0.4) ? 1 : 0.6;
    if (weight >= 2 && (ofGist >= 0.5 || (ofGist >= 0.35 && ofLine >= 0.5)))
        return 0.6;
    return weight >= 2 || ofGist >= 0.5 ? 0.4 : 0;
}

/// "Export overdue invoices" is not done by exporting others. The first word is often a verb, which any other may
/// replace.
bool leavesOutRareWord(const QList<Keyword> &gist, const Likeness &likeness, const CommitNote &note)
{
    const auto isLeftOut = [&](const Keyword &keyword) {
        return keyword.weight >= 1 && !note.stems.contains(keyword.stem);
    };
    return likeness.words.size() < 4 && std::ranges::any_of(gist | std::views::drop(1), isLeftOut);
}

bool changesNamedFile(const Inquiry &inquiry, const CommitNote &note)
{
    return std::ranges::any_of(inquiry.namedFiles, [&](const QString &path) { return note.changeOf(path) != nullptr; });
}

/// To write about a thing, to test it or to remove it does not finish it unless that is the work.
bool canFinish(const Inquiry &inquiry, const CommitNote &note)
{
    static const Pattern writing(
        uR"(\b(?:do[ck]s?\b|do[ck]ument|readme|guide|changelog|manual|документ)|\.md\b|文档|ドキュメント|문서)"_s);
    static const Pattern removal(uR"(%1|%2)"_s.arg(anyCue("remove"), anyCue("removeAtEnd")));
    static const Pattern onlyRemoves(uR"((?:\w+(?:\([^)]*\))?:\s*)?%1)"_s.arg(anyCue("remove")));
    if (onlyRemoves.starts(note.commit.subject) && !removal.isIn(inquiry.statement.wording))
        return false;
    static const Pattern testing(uR"(test|spec\b|e2e|coverage|fixture|mock|prueba|тест|测试|テスト|테스트)"_s);
    if (note.changesOnlyTests && !testing.isIn(inquiry.statement.wording) && !changesNamedFile(inquiry, note))
        return false;
    return note.changesCode || (note.isWork && writing.isIn(inquiry.statement.wording));
}

/// "PAY-12" and "issue #4" are a tracker's. "D4", "SEC-01", "item #4" and "Phase 3" are used anew by each list.
bool isUniqueId(const Claim &task, QStringView lead)
{
    static const Pattern unique(uR"(\A(?:[a-z]{2,}-[1-9]|#\d\d))"_s);
    static const Pattern tracker(uR"(\b(?:issue|pr|ticket)\W*\z)"_s);
    return unique.isIn(task.value) || tracker.isIn(lead);
}

/// A phase that the statement says is still to be begun.
bool isYetToBegin(const Statement &statement, const Claim &phase)
{
    static const Pattern order(uR"(%1[\s*:]+\z)"_s.arg(anyCue("begin")));
    static const Pattern notBegun(uR"([^.;]{0,80}?%1)"_s.arg(anyCue("notBegun")));
    static const Pattern otherTask(uR"(%1\W+\d)"_s.arg(anyCue("taskNoun")));
    const QStringView wording(statement.wording);
    const qsizetype offset = wording.indexOf(phase.subject);
    if (offset < 0)
        return false;
    const QRegularExpressionMatch rest = notBegun.find(wording.sliced(offset + phase.subject.size()));
    return order.isIn(wording.first(offset))
        || (rest.hasMatch() && rest.capturedStart() == 0 && !otherTask.isIn(rest.capturedView()));
}

std::optional<Sign> commitInPhase(const Inquiry &inquiry, const CommitNotes &commits)
{
    for (const Claim &claim : inquiry.statement.claims) {
        if (claim.kind != Claim::Kind::Task)
            continue;
        const auto first = std::ranges::find_if(
            commits, [&](const auto &note) { return note->changesCode && note->phase == claim.value; });
        if (first == commits.end() || !isYetToBegin(inquiry.statement, claim))
            continue;
        const git::Commit &commit = (*first)->commit;
        const Evidence evidence{.commit = commit, .messageLine = commit.subject, .sharedWords = {claim.subject}};
        return Sign{1, inquiry.doubtAbout(claim, Doubt::Reason::CommitNamesTask, evidence)};
    }
    return std::nullopt;
}

bool sharesRareWord(const QString &words, const CommitNote &note)
{
    const QList<Keyword> ofSubject = keywordsOf(note.commit.subject, CodeNames::AlsoInParts);
    return std::ranges::any_of(keywordsOf(gistOf(words), CodeNames::Whole), [&](const Keyword &keyword) {
        return keyword.weight >= 1 && std::ranges::contains(ofSubject, keyword.stem, &Keyword::stem);
    });
}

} // namespace

std::optional<Sign> bestDescription(const Inquiry &inquiry, const CommitNotes &commits)
{
    const QString &wording = inquiry.statement.wording;
    const QList<Keyword> keywords = byRarity(keywordsOf(wording, CodeNames::Whole), commits);
    const qsizetype gistSize = std::min(keywords.size(), keywordsOf(gistOf(wording), CodeNames::Whole).size());
    const QList<Keyword> gist = keywords.first(gistSize);
    static const Pattern making(u"%1|%2"_s.arg(anyCue("make"), anyCue("makeAtEnd")));
    const bool asksForTests = making.isIn(wording);
    std::optional<Sign> best;
    double bestWeight = 0;
    for (const auto &note : commits) {
        const auto isShared = [&](const Keyword &keyword) { return note->stems.contains(keyword.stem); };
        if (std::ranges::count_if(keywords, isShared) < 2 || !canFinish(inquiry, *note))
            continue;
        for (const CommitNote::Line &line : note->lines) {
            const Likeness likeness = likenessOf(keywords, gistSize, line);
            double strength = strengthOf(likeness, line.kind, asksForTests);
            if (strength == 0)
                continue;
            if (line.kind != CommitNote::Line::Kind::NewFile && leavesOutRareWord(gist, likeness, *note))
                strength = std::min(strength, 0.6);
            strength += changesNamedFile(inquiry, *note) ? 0.4 : 0;
            if (best && std::pair(strength, likeness.weight) <= std::pair(best->strength, bestWeight))
                continue;
            bestWeight = likeness.weight;
            best =
                Sign{strength,
                     {.reason = Doubt::Reason::CommitDescribesIt,
                      .evidence = {.commit = note->commit, .messageLine = line.text, .sharedWords = likeness.words}}};
        }
    }
    return best;
}

std::optional<Sign> commitForTask(const Inquiry &inquiry, const CommitNotes &commits)
{
    if (std::optional<Sign> begun = commitInPhase(inquiry, commits))
        return begun;
    // A later id is one that the task depends on or refers to.
    const QList<Claim> &claims = inquiry.statement.claims;
    const auto task = std::ranges::find(claims, Claim::Kind::Task, &Claim::kind);
    if (task == claims.end())
        return std::nullopt;
    static const Pattern dependency(
        uR"(\b(?:after|once|until|blocked|depends|see|from|since|like|follow-?up|of)\b[^.;]{0,12}\z)"_s);
    const QString &wording = inquiry.statement.wording;
    const qsizetype offset = wording.indexOf(task->subject);
    static const Pattern word(uR"(\w\w)"_s);
    const QStringView lead = QStringView(wording).left(offset);
    // Anything may mention a phase. It is the work only where it heads the statement.
    if (dependency.isIn(lead) || (task->value.contains(u' ') && word.isIn(lead)))
        return std::nullopt;
    for (const auto &note : commits) {
        if (!note->tasks.contains(task->value) || !canFinish(inquiry, *note))
            continue;
        const Evidence evidence{
            .commit = note->commit, .messageLine = note->commit.subject, .sharedWords = {task->subject}};
        const bool isSure = isUniqueId(*task, lead) || sharesRareWord(QString(wording).remove(task->subject), *note);
        return Sign{isSure ? 1 : 0.6, inquiry.doubtAbout(*task, Doubt::Reason::CommitNamesTask, evidence)};
    }
    return std::nullopt;
}

} // namespace capsule::verify
