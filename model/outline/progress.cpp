#include "model/outline/progress.h"

#include "model/text/lines.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

const auto finishedWords =
    uR"((?:\b(?:done|completed?|finished|fixed|resolved|solved|closed|answered|shipped|merged|landed|implemented|applied|)"
    uR"(hech[oa]|completad[oa]s?|resuelt[oa]s?|feit[oa]|conclu[ií]d[oa]s?|resolvid[oa]s?|terminée?s?|résolue?s?|)"
    uR"(erledigt|abgeschlossen|behoben|gelöst|completat[oi]|risolt[oi]|сделано|готово|выполнено|исправлено|решено)\b|)"
    uR"(已完成|已修复|已修復|已解决|已解決|(?<!未)完了|解決済み?|対応済み?|(?<!미)완료|해결됨))"_s;
const auto openWords =
    uR"((?:\b(?:todo|to do|wip|in.progress|pending|not (?:yet )?(?:started|done|built|implemented|fixed)|unfinished|)"
    uR"(pendiente|en curso|pendente|em andamento|en cours|in arbeit|в работе)\b|进行中|進行中|未完成|未完了|未着手|진행 ?중|미완료))"_s;
// What may stand before an item's first word: emphasis, emoji, a number.
const auto leadingMarks = uR"(\A[^\p{L}`]{0,12})"_s;

/// A status in brackets, or after a dash or colon, with no other words but "all" or "now" and a date.
QString aloneAtEnd(const QString &words)
{
    return uR"((?:[(（\[—–:：✅]| - )\W*(?:(?:all|already|now|both) )?%1[\W\d]*\z)"_s.arg(words);
}

} // namespace

Progress progressOfHeading(QStringView title)
{
    static const Pattern open(aloneAtEnd(openWords));
    static const Pattern anyFinished(finishedWords);
    static const Pattern unmet(
        uR"(\b(?:not|never|be|get|until|when|once|after|before|if|of|partly|partially|mostly|almost|nearly|half|vs|)"
        uR"(no|não|nicht|pas|non|не)\b|n['’]t\b|(?<!10)\d ?%|[/&+]|\band\b|\?|)"
        uR"(\bfixed (?:\w+ )?(?:choices?|decisions?|constraints?|rules?|requirements?|values?|parameters?)\b)"_s);
    static const Pattern finished(
        uR"(\A[\W\d]*(?:(?:recently|already) )?(?!complete\b|fixed-)%1|\A[^(（\[—–:：]*%1[\W\d]*(?:[(（][^()]*[)）])?\z|%2)"_s
            .arg(finishedWords, aloneAtEnd(finishedWords)));
    static const Pattern alone(aloneAtEnd(finishedWords));
    static const Pattern last(finishedWords + uR"([\W\d]*(?:[(（][^()]*[)）])?\z)"_s);
    static const Pattern struck(uR"(\A[\W\d]*?~~.+~~)"_s);
    if (open.isIn(title))
        return Progress::Open;
    if (struck.isIn(title))
        return Progress::Finished;
    if (anyFinished.isIn(title)) {
        if (alone.isIn(title))
            return Progress::Finished;
        if (unmet.isIn(title))
            return Progress::Unstated;
        if (finished.isIn(title))
            return Progress::Finished;
        if (last.isIn(title))
            return Progress::PartFinished;
    }
    return holdsAnyOf(title, u"✅✔✓☑") ? Progress::Ticked : Progress::Unstated;
}

bool isMarkedFinished(QStringView content)
{
    static const Pattern mark(
        uR"(\A[\W\d]{0,8}?(?:[✅✔✓☑]|~~|\[%1\]|(?-i:DONE|FIXED|RESOLVED)\b)|[✅✔✓☑]\W*(?:%1\W*)?\z|[(—–]\W*%1[\W\d]*\z)"_s
            .arg(finishedWords));
    return mark.isIn(firstLine(content).left(300));
}

bool isFinishedRow(QStringView row)
{
    static const Pattern mark(uR"([✅✔✓☑]|~~|\|[^\w|]*%1[^\w|]*\|)"_s.arg(finishedWords));
    return mark.isIn(row);
}

bool isMarkedOpen(QStringView content)
{
    static const Pattern mark(uR"(\A[\W\d]{0,8}?(?:[⬜☐⏳🔲]|\[%1\]|(?-i:TODO)\b))"_s.arg(openWords));
    return mark.isIn(content.left(40));
}

bool mentionsOpenWork(QStringView text)
{
    static const Pattern open(
        uR"(%1|\b(?:not yet|still (?:needs?|open|to|missing|fail\w*)|tomorrow)\b|\bnext:)"_s.arg(openWords));
    return open.isIn(text);
}

bool asksForChange(QStringView content)
{
    static const Pattern verb(
        leadingMarks
        + uR"((?:add|address|apply|audit|build|clean up|commit|complete|connect|consider|continue|convert|create|decide|)"
          uR"(define|delete|deploy|design|document|enable|expand|extend|extract|figure out|finali[sz]e|finish|fix|get|)"
          uR"(handle|implement|improve|integrate|investigate|make|merge|migrate|move|optimi[sz]e|polish|port|publish|)"
          uR"(push|reduce|refactor|remove|rename|replace|resolve|review|rewrite|rotate|set up|ship|split|switch|)"
          uR"(update|upgrade|wire|write|)"
          uR"(agregar|añadir|crear|implementar|corregir|arreglar|revisar|migrar|terminar|adicionar|criar|corrigir|)"
          uR"(ajouter|créer|corriger|implémenter|finir|aggiungere|creare|completare|)"
          uR"(добавить|сделать|исправить|реализовать|написать|доделать)[*_]* (?!(?:is|was|are|has|of|[—–=-]) ))"_s);
    return verb.isIn(content.left(60));
}

bool reportsChange(QStringView content)
{
    static const Pattern verb(
        leadingMarks
        + uR"((?:(?:we|I) )?(?:(?:add|appli|bump|chang|clean|clos|commit+|complet|configur|confirm|convert|creat|delet|)"
          uR"(deploy|document|dropp|enabl|extend|extract|finish|fix|implement|improv|install|integrat|introduc|land|merg|)"
          uR"(migrat|mov|publish|push|refactor|releas|remov|renam|replac|resolv|revis|shipp|switch|updat|upgrad|verifi|)"
          uR"(wir)ed|built|wrote|rewrote|made|ran|добавлен\w*|исправлен\w*|реализован\w*)[*_]* |\A[^\n]{0,4}(?:已|新增|修复了))"_s);
    return verb.isIn(content.left(60));
}

} // namespace capsule
