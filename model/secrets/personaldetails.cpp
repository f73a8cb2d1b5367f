#include "model/secrets/personaldetails.h"

#include "model/base/tr.h"
#include "model/secrets/scan.h"
#include "model/secrets/sieve.h"

namespace capsule {
namespace {

using secrets::Scan;

template <typename Visit>
void forEachMatch(Scan &scan, const Regex &pattern, Visit visit)
{
    for (auto match = scan.match(pattern, scan.folded()); match.hasMatch();
         match = scan.match(pattern, scan.folded(), match.capturedEnd()))
        visit(match);
}

PersonalDetail redactable(const QRegularExpressionMatch &match, const QString &kind)
{
    return {secrets::rangeOf(match, 0, 0), kind, "[redacted " + kind + ']'};
}

QString digitsOf(QStringView number)
{
    return number.toString().removeIf([](QChar c) { return !c.isDigit(); });
}

/// Whether the text has `count` digits with at most three other characters between neighbours.
bool holdsNumber(const Scan &scan, int count)
{
    int digits = 0;
    int gap = 0;
    return std::ranges::any_of(scan.text(), [&](QChar c) {
        gap = secrets::isAsciiDigit(c) ? 0 : gap + 1;
        digits = gap > 3 ? 0 : digits + int(gap == 0);
        return digits >= count;
    });
}

void findAddresses(Scan &scan, QList<PersonalDetail> &found)
{
    // Neither the user of a URL, nor a host with a path as scp and git write it.
    static const Regex address(
        R"((?:mailto:\K|(?<![\w.%+/-])(?<!\w:(?=[^@]{1,64}@[\w.-]{1,99}[:/]\w)))([a-z0-9][\w.%+-]{0,63}+))"
        R"(@((?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,24})(?![\w-]|[:/][\w~/]|\.\w))");
    static const Regex role(
        R"(no-?reply|(?:^|[._+-])(?:bot|test\d*|demo|team|support|admin|ci|alerts?|dev|qa|staging)(?:$|[._+-]))"
        R"(|^(?:git|hg|root|info|hello|hi|contact|contato|contacto|kontakt|help|sales|security|billing|privacy|legal)"
        R"(|abuse|(?:post|web|host)master|office|ops|devops|oncall|e?mail|user\d*|username|name|you|your.*|me|foo|bar)"
        R"(|someone|deploy|ubuntu|ec2-user|pi|actions?|notifications?|feedback|press|jobs|careers|conduct|opensource)"
        R"(|maintainers?|service|accounts?|orders|onboarding|newsletter|api|enterprise|community|(?:john|jane)\.?doe)$)");
    static const Regex impersonalDomain(
        R"((?:^|\.)(?:example|noreply|lists|your-?\w*|my(?:company|domain|app)|acme|domain|company|test)\.)"
        R"(|(?:gserviceaccount|googlegroups|openssh|amazonaws)\.com$|sentry\.io$|^\dx\.)"
        R"(|\.(?:example|test|invalid|local|localhost|internal|lan|png|jpe?g|svg|webp|[jt]s|json|md|service|timer)$)");
    static const Regex remoteShell(R"(\b(?:ssh|scp|sftp|rsync|mosh)(?: -\w(?: \S+)?)* $|://[^ /]*$)");
    if (!scan.text().contains(u'@'))
        return;
    forEachMatch(scan, address, [&](const QRegularExpressionMatch &match) {
        if (!scan.matches(role, match.capturedView(1)) && !scan.matches(impersonalDomain, match.capturedView(2))
            && !scan.matches(remoteShell, scan.lineBefore(match.capturedStart(), 80).of(scan.folded())))
            found.append(redactable(match, Tr::tr("e-mail address")));
    });
}

void findPhoneNumbers(Scan &scan, QList<PersonalDetail> &found)
{
    // Bare digits could be anything, so a number needs a country code, the North American grouping, or a label.
    static const Regex number(
        R"((?<![\w+./=-])(?:\+[1-9](?:[ .-]?\(?\d\)?){8,14}|(?:\([2-9]\d\d\) ?|[2-9]\d\d-)[2-9]\d\d-\d{4}))"
        R"((?![\w-]|[.,:]\d))"
        R"(|(?:\b(?:phone|tel|mobile|cell|whatsapp|telefone?|teléfono|téléphone|celular|móvil|handy)|телефон|电话|手机|電話|携帯|전화))"
        R"((?: number|号码?|番号|번호)?(?: is)?[ .:*`]{0,6}\K(?!\d{4}-\d\d-\d\d)\(?\d(?:[ -]?\(?\d\)?){8,13}(?![\w-]))");
    static const Regex fictional(R"(55501\d\d$|^1?555|1234567|(\d)\1{6}|^1?8(?:00|88|77|66)\d{7}$)");
    forEachMatch(scan, number, [&](const QRegularExpressionMatch &match) {
        const bool isDecimal = match.capturedView().count(u'.') == 1;
        if (!isDecimal && !scan.matches(fictional, digitsOf(match.capturedView())))
            found.append(redactable(match, Tr::tr("phone number")));
    });
}

bool passesLuhnCheck(const QString &digits)
{
    int sum = 0;
    for (qsizetype i = 0; i < digits.size(); ++i) {
        const int value = digits[digits.size() - 1 - i].digitValue() * (i % 2 == 0 ? 1 : 2);
        sum += value > 9 ? value - 9 : value;
    }
    return sum % 10 == 0;
}

void findCardNumbers(Scan &scan, QList<PersonalDetail> &found)
{
    static const Regex number(R"((?<![\w./=-])(?:(?:4\d|5[1-5]|2[2-7]|35|6[025])\d\d([ -]?)\d{4}\1\d{4}\1\d{4})"
                              R"(|3[47]\d\d([ -]?)\d{6}\2\d{5})(?![\w-]|\.\d))");
    // The numbers that payment providers publish for tests repeat themselves.
    static const Regex testCard(R"((\d\d)\1\1|^400000|^37828224|^37144963|^510510)");
    static const Regex cardWord("card|visa|amex|kart|cart[eã]|tarjeta|карт|卡|カード|카드");
    forEachMatch(scan, number, [&](const QRegularExpressionMatch &match) {
        const QString digits = digitsOf(match.capturedView());
        // One id in ten passes the check by chance.
        const bool looksLikeCard = digits.size() < match.capturedLength()
            || scan.matches(cardWord, scan.lineBefore(match.capturedStart(), 60).of(scan.folded()));
        if (looksLikeCard && passesLuhnCheck(digits) && !scan.matches(testCard, digits))
            found.append(redactable(match, Tr::tr("card number")));
    });
}

void findHomeFolders(Scan &scan, QList<PersonalDetail> &found)
{
    static const Regex folder(
        R"((?:(?<![\w.~}\])>*-])(?:/mnt/[a-z]|/[a-z])?/(?:home|users)/|\b[a-z]:[\\/]{1,2}users[\\/]{1,2}))"
        R"((\p{L}(?:[\p{L}\d_.-]{0,38}[\p{L}\d])?)(?![\p{L}\d_]))");
    static const Regex generic(
        R"(^(?:user\d*|user[_-]?name|name|you|your.*|my-?(?:user|name).*|me|runner(?:admin)?|ubuntu|debian|ec2-user|admin)"
        R"(|administrator|root|node|app|appuser|vscode|codespace|gitpod|coder|vagrant|pi|git|deploy|dev|developer|jenkins)"
        R"(|circleci|travis|docker|linuxbrew|jovyan|shared|public|default|guest|example|test|foo|x+|someone|agent|claude)"
        R"(|sandbox|build|builder|ci|www|usuario|.*\.(?:[jt]sx?|html|vue|php|md))$)");
    if (!holdsRare(scan.folded(), u"/home/") && !holdsRare(scan.folded(), u"/users")
        && !holdsRare(scan.folded(), uR"(\users)"))
        return;
    forEachMatch(scan, folder, [&](const QRegularExpressionMatch &match) {
        const Range range = secrets::rangeOf(match, 0, 0);
        // In small letters, /users/ is a route of a web service.
        const bool isRoute =
            range.of(scan.text()).startsWith(u"/users/") || range.of(scan.text()).startsWith(u"/Home/");
        if (!isRoute && !scan.matches(generic, match.capturedView(1)))
            found.append({range, Tr::tr("home folder"), "~"});
    });
}

} // namespace

QList<PersonalDetail> findPersonalDetails(const QString &text)
{
    Scan scan(text);
    QList<PersonalDetail> found;
    findAddresses(scan, found);
    if (holdsNumber(scan, 9))
        findPhoneNumbers(scan, found);
    if (holdsNumber(scan, 15))
        findCardNumbers(scan, found);
    findHomeFolders(scan, found);
    std::ranges::sort(found, {}, &PersonalDetail::range);

    QList<PersonalDetail> apart;
    for (const PersonalDetail &detail : std::as_const(found)) {
        if (apart.isEmpty() || !apart.last().range.overlaps(detail.range))
            apart.append(detail);
    }
    return apart;
}

} // namespace capsule
