#include "model/claims/wordlists.h"

#include "model/storage/files.h"
#include "model/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

QJsonObject claimsData(const QString &name)
{
    return QJsonDocument::fromJson(readResource("claims/"_L1 + name)).object();
}

/// Korean joins particles to its words, and Chinese and Japanese leave no spaces.
bool needsBoundary(QChar character)
{
    return character.isLetterOrNumber() && !isUnspacedScript(character) && character.script() != QChar::Script_Hangul;
}

QString expressionOf(QString phrase)
{
    const bool hasAnyEnding = phrase.endsWith(u'*');
    phrase.chop(hasAnyEnding ? 1 : 0);
    QString expression;
    for (const QChar character : std::as_const(phrase)) {
        if (character == u' ')
            expression += uR"(\s+)"_s;
        else
            expression +=
                character.isLetterOrNumber() ? QString(character) : QRegularExpression::escape(QString(character));
    }
    if (hasAnyEnding)
        return expression + uR"(\w*+)"_s;
    return needsBoundary(phrase.back()) ? expression + uR"(\b)"_s : expression;
}

struct FileKinds {
    QJsonObject data = claimsData(u"files.json"_s);

    QStringList listOf(QLatin1StringView key) const { return data[key].toString().split(u' '); }
    QSet<QString> setOf(QLatin1StringView key) const
    {
        const QStringList list = listOf(key);
        return {list.begin(), list.end()};
    }

    QSet<QString> extensions = setOf("extensions"_L1);
    QSet<QString> bareNames = setOf("bareNames"_L1);
    QSet<QString> notCode = setOf("proseExtensions"_L1) + setOf("dataExtensions"_L1);
    QStringList dataEndings = listOf("dataEndings"_L1);
    QStringList generatedFolders = listOf("generatedFolders"_L1);
    QStringList agentFolders = listOf("agentFolders"_L1);
    QSet<QString> manifests = setOf("manifests"_L1);
    QVariantHash runners = data["runners"_L1].toObject().toVariantHash();
    QSet<QString> versionHolders = setOf("versionHolders"_L1);
    QSet<QString> versionHolderStems = setOf("versionHolderStems"_L1);
};

const FileKinds &fileKinds()
{
    static const FileKinds kinds;
    return kinds;
}

QString extensionOf(const QString &name)
{
    const qsizetype dot = name.lastIndexOf(u'.');
    return dot < 0 ? QString() : name.sliced(dot + 1);
}

bool isBeneathAny(const QString &path, const QStringList &folders)
{
    return std::ranges::any_of(QStringView(path).tokenize(u'/'),
                               [&](QStringView part) { return folders.contains(part); });
}

} // namespace

QString anyCue(const char *list)
{
    static const QJsonObject cues = claimsData(u"cues.json"_s);
    QStringList spaced;
    QStringList others;
    for (const QJsonValueConstRef language : cues[QLatin1StringView(list)].toArray()) {
        for (const QString &phrase : language.toString().split(u", "_s))
            (needsBoundary(phrase.front()) ? spaced : others) += expressionOf(phrase);
    }
    Q_ASSERT_X(!spaced.isEmpty(), "anyCue", list);
    others.prepend(uR"(\b(?:%1))"_s.arg(spaced.join(u'|')));
    return u"(?:%1)"_s.arg(others.join(u'|'));
}

QStringList listedWords(const char *list)
{
    return claimsData(u"words.json"_s)[QLatin1StringView(list)].toVariant().toStringList().join(u' ').split(u' ');
}

QString fileNameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

bool looksLikeFileName(const QString &path)
{
    const QString name = fileNameOf(path);
    return fileKinds().extensions.contains(extensionOf(name))
        || (!name.isLower() && fileKinds().bareNames.contains(name.toLower()));
}

bool isCodeFile(const QString &path)
{
    const FileKinds &kinds = fileKinds();
    const QString name = fileNameOf(path).toLower();
    if (kinds.notCode.contains(extensionOf(name)) && !kinds.versionHolders.contains(name)
        && !kinds.manifests.contains(name))
        return false;
    return std::ranges::none_of(kinds.dataEndings, [&](const QString &ending) { return name.endsWith(ending); })
        && !isBeneathAny(path, kinds.generatedFolders) && !isAgentNote(path);
}

bool isAgentNote(const QString &path)
{
    const bool isText = path.endsWith(".md"_L1) || path.endsWith(".json"_L1) || path.endsWith(".yaml"_L1);
    return isText && isBeneathAny(path, fileKinds().agentFolders);
}

bool isManifest(const QString &path)
{
    return fileKinds().manifests.contains(fileNameOf(path).toLower()) && isCodeFile(path);
}

QString runnerOf(const QString &path)
{
    const QString name = fileNameOf(path).toLower();
    const QString runner =
        fileKinds().runners.value(name, fileKinds().runners.value(u"*."_s + extensionOf(name))).toString();
    return !runner.isEmpty() && isCodeFile(path) ? runner : QString();
}

bool mayHoldVersion(const QString &path)
{
    const QString name = fileNameOf(path).toLower();
    return (fileKinds().versionHolders.contains(name)
            || fileKinds().versionHolderStems.contains(name.section(u'.', 0, 0)))
        && isCodeFile(path);
}

QString packageNameOf(const QString &word)
{
    const QString name = word.toLower();
    return fileKinds().data["packageNames"_L1][name].toString(name);
}

} // namespace capsule::verify
