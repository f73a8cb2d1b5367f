#include "model/claims/statement.h"

#include "model/claims/claims.h"
#include "model/claims/pieces.h"
#include "model/claims/wordlists.h"
#include "model/outline/progress.h"
#include "model/project/filerole.h"
#include "model/text/pattern.h"

#include <QCache>
#include <QCryptographicHash>
#include <QMutex>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// Whether a statement is finished, a fact or open work. It is inherited from its section, lead-in or parent.
enum class Tense { Past, Fact, Open, PerhapsOpen };

bool saysFinished(const Piece &piece, QStringView words)
{
    static const Pattern label(uR"([\s*_>]*%1[\s*_]*[:：])"_s.arg(anyCue("finishedLabel")));
    static const Pattern cell(uR"(\|[\s*]*%1[\s*]*[(—–-])"_s.arg(anyCue("finishedLabel")));
    return piece.kind == Statement::Kind::TableRow ? isFinishedRow(words) || cell.isIn(words)
                                                   : isMarkedFinished(words) || label.starts(words);
}

bool statesRule(QStringView words)
{
    static const Pattern rule(anyCue("rule"));
    return rule.isIn(words);
}

bool startsWithOpenLabel(QStringView words)
{
    static const Pattern label(uR"([\s*_>]*%1[\s*_]*[:：])"_s.arg(anyCue("openLabel")));
    return label.starts(words);
}

/// "Bug 4: …"
bool startsWithDefectLabel(QStringView words)
{
    static const Pattern label(uR"([\s*_#]*%1[\s#\d*]*[:：]\W*\w)"_s.arg(anyCue("defect")));
    return label.starts(words);
}

bool soundsOpen(QStringView words)
{
    static const Pattern open(uR"(%1|(?-i:\bNEXT\b))"_s.arg(anyCue("open")));
    return words.size() < 400 && (open.isIn(words) || startsWithDefectLabel(words));
}

bool isAboutRemovals(const QString &heading)
{
    static const Pattern removed(uR"([\W\d]*%1)"_s.arg(anyCue("removedHeading")));
    return removed.starts(heading);
}

Tense tenseOfSection(const Section &section, bool isCanon)
{
    static const Pattern defects(anyCue("defect"));
    if (section.meaning == Concept::Done || section.meaning == Concept::DeadEnds
        || section.meaning == Concept::CanonChanges)
        return Tense::Past;
    if (isOpenWork(section.meaning) && !isCanon)
        return Tense::Open;
    // In the canon, boxes and imperatives under any other heading are a checklist.
    if (isOpenWork(section.meaning))
        return section.isGuessed ? Tense::Fact : Tense::PerhapsOpen;
    return !isCanon && section.title.size() < 30 && defects.isIn(section.title) ? Tense::PerhapsOpen : Tense::Fact;
}

QString fingerprintOf(const Statement &statement)
{
    const QByteArray text = QByteArray::number(int(statement.role)) + statement.wording.toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).first(8).toHex());
}

bool areTooMany(const QList<Statement> &statements)
{
    return statements.size() > maxStatementsChecked;
}

/// Reads the statements of one section.
class SectionReader {
public:
    SectionReader(const Outline &outline, qsizetype index, QList<Statement> &statements)
        : m_outline(outline)
        , m_section(outline.sections[index])
        , m_index(index)
        , m_isCanon((roleOf(outline.reading.path) == FileRole::Canon))
        , m_isAboutRemovals(isAboutRemovals(m_section.title))
        , m_statements(statements)
    {
    }

    void read()
    {
        const Tense ofSection = isPlan() ? Tense::PerhapsOpen : tenseOfSection(m_section, m_isCanon);
        readHeading(ofSection);
        Tense ofList = ofSection;
        for (qsizetype i = 0; i < m_section.items.size() && !areTooMany(m_statements); ++i) {
            const Item &item = m_section.items[i];
            const Tense own = readItem(i, item.kind == Block::Kind::Paragraph ? ofSection : ofList);
            // "Still to do:" speaks for the list below it.
            if (item.kind == Block::Kind::Paragraph)
                ofList = endsWithColon(item.content) ? own : ofSection;
        }
    }

private:
    /// Whatever its heading, a list that mostly asks for changes.
    bool isPlan() const
    {
        const auto asks = [&](const Item &item) {
            return item.isListItem() && asksForChange(m_outline.textOf(item.content));
        };
        const qsizetype steps =
            m_isCanon || m_section.meaning != Concept::Other ? 0 : std::ranges::count_if(m_section.items, asks);
        return steps >= 3 && steps * 2 > m_section.items.size();
    }

    bool endsWithColon(Range content) const
    {
        static const Pattern colon(uR"([:：][*_]*\z)"_s);
        return colon.isIn(m_outline.textOf(content).right(4));
    }

    void readHeading(Tense ofSection)
    {
        const bool isTask = ofSection == Tense::Open && m_section.inheritsMeaning
            && std::ranges::none_of(m_section.items, &Item::isListItem);
        if (ofSection == Tense::Past || m_isCanon || progressOfHeading(m_section.title) != Progress::Unstated)
            return;
        if (isTask || startsWithDefectLabel(m_section.title))
            add({Statement::Kind::Heading, m_section.heading, m_section.heading}, -1, Tense::Open);
    }

    Tense readItem(qsizetype index, Tense inherited)
    {
        QList<Tense> tenses;
        for (const Piece &piece : piecesOf(m_outline, m_section.items[index])) {
            if (areTooMany(m_statements))
                break;
            tenses += tenseOf(piece, piece.parent < 0 ? inherited : tenses[piece.parent], index);
            if (tenses.last() != Tense::Past && !isFiller(m_outline.textOf(piece.content)))
                add(piece, index, tenses.last());
        }
        return tenses.value(0, inherited);
    }

    Tense tenseOf(const Piece &piece, Tense inherited, qsizetype index) const
    {
        if (piece.kind == Statement::Kind::Fence)
            return inherited == Tense::Past ? Tense::Past : Tense::Fact;
        if (piece.isChecked == true)
            return Tense::Past;
        const QString words = withoutCode(m_outline.textOf(piece.content));
        if (piece.isChecked == false)
            return m_isCanon && inherited == Tense::Fact ? Tense::Fact : Tense::Open;
        if (!m_isCanon && (startsWithOpenLabel(words) || isMarkedOpen(words)))
            return Tense::Open;
        if (inherited == Tense::Past)
            return Tense::Past;
        // The next session builds on the finished part of open work, so that part has to be there still.
        if (saysFinished(piece, words))
            return inherited == Tense::Open && piece.parent >= 0 ? Tense::Fact : Tense::Past;
        if (inherited == Tense::Open)
            return Tense::Open;
        if (m_section.meaning == Concept::Rules || m_section.meaning == Concept::Deltas)
            return Tense::Fact;
        const bool mayBeStep = !m_isCanon && m_section.meaning == Concept::Other && m_section.items[index].isListItem();
        if (inherited == Tense::PerhapsOpen || soundsOpen(words) || (mayBeStep && asksForChange(words)))
            return statesRule(QStringView(words).left(40)) ? Tense::Fact : Tense::PerhapsOpen;
        return Tense::Fact;
    }

    void add(const Piece &piece, qsizetype index, Tense tense)
    {
        Statement statement{.kind = piece.kind,
                            .ref = {m_index, index},
                            .range = piece.range,
                            .content = piece.content,
                            .wording = wordingOf(m_outline, piece.content)};
        if (tense != Tense::Fact)
            statement.role = tense == Tense::Open ? Statement::Role::OpenWork : Statement::Role::PerhapsOpenWork;
        if (piece.isChecked == false) {
            const qsizetype bracket = m_outline.text.indexOf(u'[', piece.range.start);
            statement.checkbox = Range{bracket + 1, bracket + 2};
        }
        statement.fingerprint = fingerprintOf(statement);
        statement.claims = claimsOf(m_outline.text, statement);
        // The canon outlives any one piece of work, so it speaks of such states only in general.
        if (m_isCanon) {
            statement.claims.removeIf([](const Claim &claim) {
                return claim.kind == Claim::Kind::Uncommitted || claim.kind == Claim::Kind::Unpushed;
            });
        }
        if (tense == Tense::Fact && m_isAboutRemovals) {
            for (Claim &claim : statement.claims)
                claim.stance = Claim::Stance::Mentioned;
        }
        m_statements += statement;
    }

    const Outline &m_outline;
    const Section &m_section;
    qsizetype m_index;
    bool m_isCanon;
    bool m_isAboutRemovals;
    QList<Statement> &m_statements;
};

QList<Statement> readStatements(const Outline &outline)
{
    QList<Statement> statements;
    for (qsizetype index = 0; index < outline.sections.size() && !areTooMany(statements); ++index) {
        if (!outline.sections[index].isSuperseded)
            SectionReader(outline, index, statements).read();
    }
    return statements;
}

} // namespace
} // namespace capsule::verify

namespace capsule {

// The checks, the rules and the review each ask about the same text, and reading it takes longer than any of them.
QList<Statement> statementsOf(const Outline &outline)
{
    struct Known {
        Reading reading;
        QList<Statement> statements;
    };
    static QMutex mutex;
    static QCache<QString, Known> latestTexts(4);

    QMutexLocker locker(&mutex);
    if (const Known *known = latestTexts.object(outline.text); known && known->reading == outline.reading)
        return known->statements;
    locker.unlock();
    const QList<Statement> statements = verify::readStatements(outline);
    locker.relock();
    latestTexts.insert(outline.text, new Known{outline.reading, statements});
    return statements;
}

} // namespace capsule
