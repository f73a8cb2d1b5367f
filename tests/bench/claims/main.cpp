// Writes a `git fast-import` stream, the same one every time: a TypeScript project with a 12 KB handoff file that
// holds 100 names, and then the commits that leave it behind.

#include <QByteArrayList>
#include <QFile>
#include <QRandomGenerator>

namespace {

constexpr int namedFiles = 100;

const QByteArrayList nouns =
    QByteArray("invoice ledger refund voucher courier parcel tariff roster permit beacon quota digest "
               "manifest lease audit badge cursor draft export feed grant hazard import journal")
        .split(' ');

QByteArray nounOf(int number)
{
    return nouns[number % nouns.size()];
}

QByteArray pathOfSource(int file)
{
    return "src/area" + QByteArray::number(file / 400) + "/part" + QByteArray::number(file / 20 % 20) + '/'
        + nounOf(file) + QByteArray::number(file) + ".ts";
}

/// Every tenth named function is renamed at its file's first change, and every tenth planned one is added.
QByteArray sourceText(int file, int revision)
{
    const QByteArray number = QByteArray::number(file);
    const bool isChanged = revision > 0 && file < namedFiles;
    QByteArray text = "// Revision " + QByteArray::number(revision) + "\n\nexport function "
        + (isChanged && file % 10 == 0 ? "fetchRecord" : "loadRecord") + number
        + "(id: string) {\n  return store.get(id);\n}\n";
    if (isChanged && file % 10 == 9)
        text += "\nexport class RecordCache" + number + " {}\n";
    for (int step = 0; step < 20; ++step) {
        text += "\nexport function " + nounOf(file + step) + "Step" + number + "(input: number) {\n  return input * "
            + QByteArray::number(step) + " + offsets." + nounOf(step) + ";\n}\n";
    }
    return text;
}

QByteArray handoffText()
{
    QByteArray state = "# Handoff\n\n## Current state\n\n";
    QByteArray next = "\n## Next steps\n\n";
    for (int file = 0; file < namedFiles; ++file) {
        const QByteArray number = QByteArray::number(file);
        if (file % 5 == 4) {
            next += "- [ ] Add `RecordCache" + number + "` to `" + pathOfSource(file) + "`, so that the " + nounOf(file)
                + " report stops reading each row twice.\n";
        } else {
            state += "- `loadRecord" + number + "()` in `" + pathOfSource(file) + "` reads one " + nounOf(file)
                + ", and leaves all checking of its fields to the callers.\n";
        }
    }
    return state + next;
}

QByteArray dataOf(const QByteArray &bytes)
{
    return "data " + QByteArray::number(bytes.size()) + '\n' + bytes + '\n';
}

QByteArray commitHeader(int number, const QByteArray &message)
{
    return "commit refs/heads/main\ncommitter Test <test@example.invalid> "
        + QByteArray::number(1'500'000'000LL + number * 60LL) + " +0000\n" + dataOf(message);
}

QByteArray fileCommand(const QByteArray &path, const QByteArray &content)
{
    return "M 100644 inline " + path + '\n' + dataOf(content);
}

void writeProject(QIODevice &out, int files, int commits)
{
    out.write(commitHeader(0, "Start the project"));
    out.write(fileCommand("package.json", R"({"name": "sample", "version": "1.0.0", "scripts": {"test": "vitest"}})"));
    for (int file = 0; file < files; ++file)
        out.write(fileCommand(pathOfSource(file), sourceText(file, 0)));
    // The peer reads only files for agents, so both programs are given the text under a name that they know.
    out.write(commitHeader(1, "Write the handoff") + fileCommand("HANDOFF.md", handoffText())
              + fileCommand("CLAUDE.md", handoffText()));

    QRandomGenerator random(1);
    for (int commit = 0; commit < commits; ++commit) {
        const auto noun = [&] { return nounOf(random.bounded(1000)); };
        QByteArray message = "Tidy the " + noun();
        message += " of each " + noun();
        message += "\n\nThe " + noun() + " was read before it was ready.\n";
        out.write(commitHeader(commit + 2, message));
        for (const int file :
             {commit < namedFiles ? commit : random.bounded(files), random.bounded(files), random.bounded(files)})
            out.write(fileCommand(pathOfSource(file), sourceText(file, commit + 1)));
    }
}

} // namespace

int main(int argc, char *argv[])
{
    QFile out;
    if (argc != 3 || QByteArray(argv[1]).toInt() < namedFiles || !out.open(stdout, QIODevice::WriteOnly)) {
        qCritical("Usage: claims-bench FILES COMMITS | git fast-import");
        return 2;
    }
    writeProject(out, QByteArray(argv[1]).toInt(), QByteArray(argv[2]).toInt());
    return out.flush() ? 0 : 1;
}
