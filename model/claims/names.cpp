#include "model/claims/names.h"

#include "model/claims/clauses.h"
#include "model/claims/wordlists.h"
#include "model/text/pattern.h"

#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// Each kind of name is erased from the text once it is found, so that no later kind finds a part of it.
class NameFinder {
public:
    NameFinder(QString text, const QString &prose)
        : m_text(std::move(text))
        , m_prose(prose)
    {
    }

    QList<Claim> takeClaims() { return std::move(m_claims); }

    void findCommands()
    {
        static const Pattern command(
            uR"((?-i)(?:^|[`$;&|(])\h*(?:\w+=\S+\h+)*(?|(npm|pnpm|yarn|bun)\h+run(?:-script)?|(npm)(?=\h+(?:test|start)\b)|(pnpm|yarn|make|just))\h+([A-Za-z][\w:.-]*+)(?![/=*<{$])(?![^`\n]*\s(?:--filter|--prefix|--workspace|-w|-C)\b))"_s);
        static const Pattern inProse(uR"((?-i)\b(npm|pnpm|yarn|bun)\h+run\h+([a-z][\w:-]*\w)(?![\w/*<:-]))"_s);
        for (const QRegularExpressionMatch &match : matchesOf(command)) {
            if (isCode(match.capturedStart(2)) && !looksLikeFileName(match.captured(2)))
                addCommand(match);
        }
        for (const QRegularExpressionMatch &match : matchesOf(inProse))
            addCommand(match);
    }

    void findLinks()
    {
        static const Pattern link(uR"(\]\(<?([\w.@%][\w.@%/-]*)(?:#[\w-]*)?>?(?:\h+"[^"]*")?\))"_s);
        static const Pattern address(uR"(\b[a-z][a-z0-9+]{1,12}://[^\s`)>]+|[\w.+-]{1,64}@\w[\w-]*\.[\w.]+)"_s);
        for (const QRegularExpressionMatch &match : matchesOf(address))
            erase(rangeOf(match));
        for (const QRegularExpressionMatch &match : matchesOf(link))
            add({Claim::Kind::Path, QUrl::fromPercentEncoding(match.captured(1).toUtf8()), {}, rangeOf(match, 1)})
                .isExplicit = true;
    }

    void findRoutesAndOptions()
    {
        static const Pattern route(
            uR"((?-i)(?:(?<=`)|\b(?:GET|POST|PUT|PATCH|DELETE)\h+|(?<=\s)(?=/api/))((?:/[a-z][a-z0-9_-]*+)++)(?![.\w]\w))"_s);
        static const Pattern systemFolder(uR"(/(?:home|tmp|usr|etc|var|opt|proc|dev|mnt|root|bin|srv|sys)\b)"_s);
        static const Pattern option(uR"((?-i)(?<=`)(--[a-z][a-z0-9-]{3,})(?=[`=\s]))"_s);
        static const Pattern outside(uR"((?<![\w.*>}\])/\\-])(?:~|\$\w+|[A-Z]:)?[/\\][\w.][^\s`]*)"_s);
        for (const QRegularExpressionMatch &match : matchesOf(route)) {
            if (match.capturedLength(1) > 4 && !systemFolder.starts(match.capturedView(1)))
                add({Claim::Kind::Name, match.captured(1), {}, rangeOf(match, 1)});
        }
        for (const QRegularExpressionMatch &match : matchesOf(option))
            add({Claim::Kind::Name, match.captured(1), {}, rangeOf(match, 1)});
        for (const QRegularExpressionMatch &match : matchesOf(outside))
            erase(rangeOf(match));
    }

    void findPaths()
    {
        // Only a whole code span can hold a path with spaces.
        static const Pattern spaced(uR"((?<=`)[\w.@][\w.@/-]*+(?: [\w.@/-]++){1,5}(?=`))"_s);
        static const Pattern path(
            uR"((?<![\w./@~\\*{}<>$-])((?:[\w.@][\w.@+-]*+/|[\[(][\w.\[\])-]++(?<=[\])])/){0,20}+(?:\[[\w.]+\](?=\.)|[\w.@])?[\w.@+-]*+)(?<=[\w./])(?![*{<])(?:(?::|#L)(\d{1,6}(?:[-–]L?\d{1,6})?)\b)?)"_s);
        for (const QRegularExpressionMatch &match : matchesOf(spaced)) {
            const QString name = match.captured();
            if (isCode(match.capturedStart()) && (name.contains(u'/') || looksLikeFileName(name)))
                m_claims.append({Claim::Kind::Path, name, {}, rangeOf(match), Claim::Stance::Exists, true});
        }
        // Chinese, Japanese and Korean prose runs straight into a path.
        QString spacedOut = m_text;
        for (qsizetype i = 0; i < spacedOut.size(); ++i) {
            if (spacedOut[i].unicode() >= 0x2E80 && !isCode(i))
                spacedOut[i] = u' ';
        }
        for (const QRegularExpressionMatch &match : path.findAll(spacedOut)) {
            if (match.capturedLength(1) > 2)
                addIfPath(match);
        }
    }

    void findCodeNames()
    {
        static const Pattern identifier(
            uR"((?-i)(?<![A-Za-z0-9_$-])(?![0-9a-f]{7,40}\b)[A-Za-z_][A-Za-z0-9_]{3,80}+(?!-\w|[*<{]\w|(?<=_)[*<{]))"_s);
        for (const QRegularExpressionMatch &match : matchesOf(identifier)) {
            const Range range = rangeOf(match);
            const QStringView rest = QStringView(m_text).sliced(range.end);
            const bool isWholeSpan = range.start > 0 && m_text[range.start - 1] == u'`' && rest.startsWith(u'`');
            const bool isEmphasis =
                !isCode(range.start) && (m_text[range.start] == u'_' && m_text[range.end - 1] == u'_');
            if (!isEmphasis && (isSpelledLikeCode(match.capturedView()) || rest.startsWith(u"()") || isWholeSpan))
                add({Claim::Kind::Name, match.captured(), {}, range}).isExplicit |= rest.startsWith(u"()");
        }
    }

private:
    bool isCode(qsizetype offset) const { return m_prose[offset] == Clauses::blank; }

    /// Erasing changes the text, so the matches look at a copy.
    QRegularExpressionMatchIterator matchesOf(const Pattern &pattern)
    {
        m_searched = m_text;
        return pattern.findAll(m_searched);
    }

    void erase(Range range) { std::fill(m_text.begin() + range.start, m_text.begin() + range.end, u' '); }

    Claim &add(Claim claim)
    {
        claim.isExplicit = isCode(claim.range.start);
        erase(claim.range);
        return m_claims.emplace_back(std::move(claim));
    }

    void addCommand(const QRegularExpressionMatch &match)
    {
        const QString runner = match.captured(1);
        const bool isTarget = runner == "make"_L1 || runner == "just"_L1;
        // "yarn add" is not a script, so a bare word counts only if it once was one.
        const bool mayBeBuiltIn = !isTarget && !match.capturedView().contains(u"run");
        add({Claim::Kind::Command, match.captured(2), isTarget ? runner : u"npm"_s, rangeOf(match, 2)}).isExplicit =
            !mayBeBuiltIn;
        erase(rangeOf(match, 1));
    }

    void addIfPath(const QRegularExpressionMatch &match)
    {
        static const Pattern dotted(uR"(\A\.[a-z][\w.-]+\z|\.[a-z]\w{0,7}\z)"_s);
        Range range = rangeOf(match, 1);
        while (range.length() > 1 && m_text[range.end - 1] == u'.')
            --range.end;
        const QString name = range.of(m_text).toString();
        const bool isSure = name.contains(u'/') || looksLikeFileName(name);
        if (name.contains(u"...")
            || (!isSure && !(dotted.isIn(name) && (isCode(range.start) || name.startsWith(u'.')))))
            return;
        m_claims.append({Claim::Kind::Path, name, {}, range, Claim::Stance::Exists, isCode(range.start)});
        if (match.hasCaptured(2))
            add({Claim::Kind::Line, name, match.captured(2), rangeOf(match, 2)});
        // "cart.total" may be a file or a member, and "addItem/removeItem" in prose is two names.
        if (looksLikeFileName(name) || (isSure && (isCode(range.start) || name.endsWith(u'/'))))
            erase(range);
    }

    QString m_text;
    QString m_searched;
    const QString &m_prose;
    QList<Claim> m_claims;
};

} // namespace

QList<Claim> namesIn(const QString &text, const QString &prose)
{
    NameFinder finder(text, prose);
    finder.findLinks();
    finder.findCommands();
    finder.findRoutesAndOptions();
    finder.findPaths();
    finder.findCodeNames();
    return finder.takeClaims();
}

QList<Claim> commandsIn(const QString &text, const QString &prose)
{
    NameFinder finder(text, prose);
    finder.findCommands();
    return finder.takeClaims();
}

bool isSpelledLikeCode(QStringView name)
{
    const auto isHump = [](QChar left, QChar right) {
        return (left.isLower() && right.isUpper()) || (left.isLetterOrNumber() && right == u'_');
    };
    return name.size() > 4 && std::ranges::adjacent_find(name, isHump) != name.end();
}

} // namespace capsule::verify
