#include "model/secrets/detector.h"
#include "model/secrets/personaldetails.h"
#include "tests/bench/secrets/generatedset.h"
#include "tests/bench/secrets/speed.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirListing>
#include <QTextStream>

using namespace capsule;

namespace {

constexpr auto usage = R"(Usage: secrets-bench COMMAND

  score               Score the detector on the generated set.
  mistakes            List the cases that it gets wrong.
  write FOLDER        Write each case to a file, for another scanner to read.
  peer NAME REPORT    Score another scanner. It has flagged each file that its report names.
  speed               Time the detector on prose and on hostile text.
  scan FILE...        Print where it finds something in files of your own.
  files FOLDER        Print where it finds secrets in the Markdown files under a folder, and count the files.
)";

std::optional<QString> contentOf(const QString &path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly | QIODevice::Text))
        return QString::fromUtf8(file.readAll());
    qWarning("Cannot read %s: %s", qPrintable(path), qPrintable(file.errorString()));
    return {};
}

/// A secret counts as found only if all of it would be redacted.
bool isFlagged(const bench::Sample &sample)
{
    const QList<Secret> found = findSecrets(sample.content.text).value();
    const auto isCovered = [&](Range secret) {
        return std::ranges::any_of(found, [&](const Secret &finding) { return finding.range.contains(secret); });
    };
    return !found.isEmpty() && std::ranges::all_of(sample.content.secrets, isCovered);
}

int printMistakes(QTextStream &out)
{
    for (const bench::Sample &sample : bench::generatedSet()) {
        const bool isHarmless = sample.content.secrets.isEmpty();
        if (isFlagged(sample) == isHarmless)
            out << (isHarmless ? "false alarm: " : "missed: ") << QString(sample.content.text).replace(u'\n', u'⏎')
                << '\n';
    }
    return 0;
}

int writeSet(const QDir &folder)
{
    for (const bench::Sample &sample : bench::generatedSet()) {
        QFile file(folder.filePath(sample.fileName));
        if (!file.open(QIODevice::WriteOnly) || file.write(sample.content.text.toUtf8() + '\n') < 0) {
            qWarning("Cannot write %s: %s", qPrintable(file.fileName()), qPrintable(file.errorString()));
            return 2;
        }
    }
    return 0;
}

/// Prints the place, kind and length of each finding, and never its value.
template <typename Finding>
void printFindings(QTextStream &out, const QString &path, QStringView text, const QList<Finding> &findings)
{
    QList<qsizetype> lineStarts{0};
    for (qsizetype at = text.indexOf(u'\n'); at >= 0; at = text.indexOf(u'\n', at + 1))
        lineStarts.append(at + 1);
    for (const Finding &finding : findings) {
        const qsizetype line = std::ranges::upper_bound(lineStarts, finding.range.start) - lineStarts.begin();
        out << path << ':' << line << ':' << finding.range.start - lineStarts[line - 1] + 1 << ": " << finding.kind
            << ", " << finding.range.length() << " characters\n";
    }
}

int scanFiles(QTextStream &out, const QStringList &paths)
{
    for (const QString &path : paths) {
        const std::optional<QString> text = contentOf(path);
        if (!text)
            return 2;
        printFindings(out, path, *text, findSecrets(*text).value());
        printFindings(out, path, *text, findPersonalDetails(*text));
    }
    return 0;
}

int scanFolder(QTextStream &out, const QString &folder)
{
    using enum QDirListing::IteratorFlag;
    QStringList paths;
    for (const QDirListing::DirEntry &entry : QDirListing(folder, {"*.md"}, FilesOnly | Recursive | IncludeHidden))
        paths.append(entry.filePath());
    paths.sort();

    int flagged = 0;
    for (const QString &path : std::as_const(paths)) {
        const std::optional<QString> text = contentOf(path);
        if (!text)
            return 2;
        const QList<Secret> found = findSecrets(*text).value();
        printFindings(out, path, *text, found);
        flagged += found.isEmpty() ? 0 : 1;
    }
    out << flagged << " of " << paths.size() << " files flagged\n";
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(2);
    const QString command = QCoreApplication::arguments().value(1);
    QTextStream out(stdout);
    if (command == u"score") {
        bench::printScore(out, "capsule", isFlagged);
    } else if (command == u"peer" && arguments.size() == 2) {
        const std::optional<QString> report = contentOf(arguments[1]);
        if (!report)
            return 2;
        bench::printScore(out, arguments[0],
                          [&](const bench::Sample &sample) { return report->contains(sample.fileName); });
    } else if (command == u"speed") {
        bench::printSpeed(out);
    } else if (command == u"mistakes") {
        return printMistakes(out);
    } else if (command == u"write" && arguments.size() == 1) {
        return writeSet(arguments[0]);
    } else if (command == u"scan") {
        return scanFiles(out, arguments);
    } else if (command == u"files" && arguments.size() == 1) {
        return scanFolder(out, arguments[0]);
    } else {
        QTextStream(stderr) << usage;
        return 2;
    }
    return 0;
}
