#include "app/cli/command.h"

#include "model/base/terminal.h"
#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/project/discovery.h"
#include "model/secrets/redaction.h"
#include "model/text/diff.h"
#include "model/text/printable.h"

#include <QDir>
#include <QJsonDocument>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

void writeLine(std::FILE *stream, const QString &line)
{
    const bool isPlain = std::ranges::all_of(line, [](QChar c) { return c >= u' ' && c <= u'~'; });
    writeText(stream, (isPlain ? line : printable(line)) + u'\n');
}

} // namespace

QCommandLineOption jsonOption()
{
    return {u"json"_s, Tr::tr("Print JSON.")};
}

QCommandLineOption formatOption()
{
    return {u"format"_s, Tr::tr("One of: %1.").arg(formatIds()), u"ID"_s};
}

Result<const Format *> chosenFormat(const QCommandLineParser &arguments)
{
    if (!arguments.optionNames().contains("format"_L1))
        return nullptr;
    const QString id = arguments.value(u"format"_s);
    if (const Format *format = formatById(id))
        return format;
    return failure(Tr::tr("“%1” is not a known format. Use one of: %2.").arg(id, formatIds()));
}

Result<OpenedCapsule> openArgument(const QCommandLineParser &arguments)
{
    return chosenFormat(arguments).and_then([&](const Format *format) {
        return findCapsule(arguments.positionalArguments().value(0, u"."_s)).and_then([&](const QString &path) {
            return openCapsule(path, format);
        });
    });
}

Result<std::pair<Project, Canon>> canonOfFolder(const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("%1 is not a folder.").arg(folder));
    // Both are found from a file's path, and no file has this name.
    const QString inFolder = QDir(folder).absoluteFilePath(u"*"_s);
    const Project project = projectOf(inFolder);
    return std::pair(project, loadCanon(project, inFolder));
}

QString displayPath(const QString &path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.startsWith("../"_L1) ? path : relative;
}

QStringList diffAsLines(const Masked<TextDiff> &change)
{
    static const QStringList signs{u" "_s, u"-"_s, u"+"_s, u"…"_s};
    QStringList lines;
    for (const DiffLine &line : unifiedDiff(change->before, change->after))
        lines += signs.at(int(line.kind)) + line.text;
    return lines;
}

void print(const QString &line)
{
    writeLine(stdout, line);
}

void printError(const QString &line)
{
    writeLine(stderr, "capsule: "_L1 + *masked(line));
}

void printJson(const QJsonObject &object)
{
    // What JSON leaves unescaped gets the same \uXXXX, which means the same inside a JSON string.
    print(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace capsule::cli
