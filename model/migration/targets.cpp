#include "model/migration/targets.h"

#include "model/canon/managedblocks.h"
#include "model/migration/decisionrecords.h"
#include "model/project/filerole.h"
#include "model/secrets/knownsecrets.h"
#include "model/storage/userfolders.h"
#include "model/text/words.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {

const CanonFile *sourceInCanon(const Canon &canon)
{
    const CanonFile *file = canon.fileAt(canon.capsule);
    const bool isCanon = file && roleOf(file->path) == FileRole::Canon && !canon.inUseAmong(file->loadedBy()).isEmpty();
    return isCanon ? file : nullptr;
}

QString defaultTargetFor(const Outline &source, Passage passage, const Canon &canon)
{
    const Section &section = source.sections[passage.item.section];
    if (sourceInCanon(canon)) {
        const QString name = wordsOf(headingKey(*masked(section.title))).mid(0, 4).join(u'-');
        return ruleFileOf(canon.folder, name.isEmpty() || passage.item.section == 0 ? u"general"_s : name);
    }
    if (!source.format->hasMemory || section.meaning == Concept::Deltas || section.meaning == Concept::Rules)
        return canon.defaultTarget;
    const bool isDecision = section.meaning == Concept::Decisions && !passage.isSection && passage.row == 0;
    return isDecision ? decisionsFolderOf(canon) : canon.memoryPath();
}

QStringList possibleTargets(const Outline &source, const Canon &canon)
{
    QStringList targets{canon.defaultTarget};
    if (source.format->hasMemory)
        targets << canon.memoryPath() << decisionsFolderOf(canon);
    for (const CanonFile &file : canon.files) {
        targets += generatorInputOf(file.outline, file.path, canon);
        if (!canon.inUseAmong(file.loadedBy()).isEmpty() && file.path.startsWith(canon.root + u'/')
            && file.path.endsWith(".md"_L1) && roleOf(file.path) != FileRole::Capsule)
            targets += file.path;
    }
    if (!QFileInfo::exists(canon.root + "/.claude/CLAUDE.md"_L1))
        targets += canon.root + "/CLAUDE.md"_L1;
    targets << canon.root + "/CLAUDE.local.md"_L1 << userCanonPath();
    targets.removeIf([&](const QString &path) { return path.isEmpty() || resolvedPath(path) == canon.capsule; });
    targets.removeDuplicates();
    return targets;
}

QString ruleFileOf(const QString &root, const QString &name)
{
    return root + "/.claude/rules/"_L1 + name.section(u'.', 0, 0) + ".md"_L1;
}

QString generatorInputOf(const Outline &generated, const QString &path, const Canon &canon)
{
    for (const QString &name : namesInGeneratedNotice(generated)) {
        for (const QString &folder : {QFileInfo(path).path(), canon.root}) {
            const QString input = QDir::cleanPath(QDir(folder).filePath(name));
            if (QFileInfo(input).isFile() && isInside(input, canon.root) && resolvedPath(input) != resolvedPath(path))
                return input;
        }
    }
    return {};
}

} // namespace capsule
