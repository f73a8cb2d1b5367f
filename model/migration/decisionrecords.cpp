#include "model/migration/decisionrecords.h"

#include "model/compare/pairing.h"
#include "model/formats/formats.h"
#include "model/outline/fields.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString recordTitle(const QString &decision)
{
    return excerpt(firstLine(fieldValue(decision, Concept::Decisions, FieldRole::Lead)), 80);
}

QStringView recordNumber(const QString &name)
{
    static const Pattern number(uR"(\A(?:adr-?)?([0-9]{1,5})(?![0-9]|-[0-9]{2}-[0-9]{2}))"_s);
    return number.find(name).capturedView(1);
}

/// As whole lines: "Use Redis" is not in "Do not use Redis".
bool holdsDecision(const Outline &record, const QString &decision)
{
    const auto isDecision = [&](ItemRef ref) { return contentKey(record.contentOf(ref)) == contentKey(decision); };
    return record.text.contains(u'\n' + decision + u'\n') || std::ranges::any_of(record.entries(), isDecision);
}

} // namespace

QString decisionsFolderOf(const Canon &canon)
{
    return canon.folder + "/docs/decisions"_L1;
}

std::optional<Overlap> recordAbout(const QString &folder, const QString &decision)
{
    std::optional<Overlap> nearest;
    double best = 0.45;
    for (const QFileInfo &info : QDir(folder).entryInfoList({u"*.md"_s}, QDir::Files)) {
        const Outline record =
            parseOutline(readDiskFile(info.filePath()).and_then(ifOutlinable).value_or(DiskFile()).file.text());
        const QString title = record.sections.first().title;
        const Overlap overlap{{info.filePath(), {}, 1, title.isEmpty() ? info.completeBaseName() : title}};
        if (holdsDecision(record, decision) || decision.contains(u'/' + info.fileName()))
            return Overlap{RulePlace(overlap), Overlap::Kind::Duplicate};
        double score = similarity(overlap.text, recordTitle(decision));
        for (const ItemRef ref : record.entries())
            score = std::max(score, similarity(record.contentOf(ref), decision));
        if (score > best) {
            best = score;
            nearest = overlap;
        }
    }
    return nearest;
}

QString nextRecordPath(const QString &folder, const MaskedText &decision, int planned)
{
    int highest = 0;
    qsizetype digits = 4;
    for (const QString &name : QDir(folder).entryList({u"*.md"_s}, QDir::Files)) {
        if (recordNumber(name).toInt() > highest) {
            highest = recordNumber(name).toInt();
            digits = recordNumber(name).size();
        }
    }
    QStringList parts = wordsOf(recordTitle(decision)).mid(0, 8);
    parts.prepend(QString::number(highest + planned + 1).rightJustified(digits, u'0'));
    return QDir(folder).filePath(parts.join(u'-') + ".md"_L1);
}

QString recordText(const QString &path, const QString &decision, const MaskedText &maskedDecision)
{
    const QString name = QFileInfo(path).fileName();
    return u"# %1. %2\n\nStatus: accepted\n\n## Decision\n\n%3\n"_s.arg(QString::number(recordNumber(name).toInt()),
                                                                        recordTitle(maskedDecision), decision);
}

QString recordPointer(const MaskedText &decision, const QString &relativePath)
{
    return recordTitle(decision) + u" — see `"_s + relativePath + u'`';
}

} // namespace capsule
