#include "tests/bench/history/generator.h"

#include <QByteArrayList>
#include <QMap>
#include <QRandomGenerator>

#include <utility>

namespace capsule::bench {
namespace {

using Contents = QMap<QByteArray, QByteArray>;

constexpr int cycle = 200;
constexpr int mergePhase = 155;

QByteArray dataCommand(const QByteArray &bytes)
{
    return "data " + QByteArray::number(bytes.size()) + '\n' + bytes + '\n';
}

class Generator {
public:
    explicit Generator(int commits)
        : m_renamingCommit(commits / (2 * cycle) * cycle + 10)
    {
        for (int file = 0; file < 2000; ++file)
            m_files.append(
                QString::asprintf("mod%02d/pkg%d/file%d.txt", file / 100, file / 10 % 10, file % 10).toUtf8());
        for (int line = 0; line < 200; ++line)
            m_lines.append("- item " + QByteArray::number(line) + ": starting state of this piece of work\n");
    }

    QByteArray commit(int number)
    {
        const int phase = number % cycle;
        const bool isOnSide = phase == 141 || phase == 143 || phase == 145 || phase == 147 || phase == 150;
        const int parent = isOnSide && m_sideTip ? m_sideTip : m_mainTip;

        QByteArray text = isOnSide ? "commit refs/heads/side\n" : "commit refs/heads/main\n";
        text += "mark :" + QByteArray::number(number) + "\ncommitter Test <test@example.invalid> ";
        text += QByteArray::number(1'500'000'000LL + number * 60LL) + " +0000\n";
        text += dataCommand("Commit " + QByteArray::number(number) + '\n');
        if (parent)
            text += "from :" + QByteArray::number(parent) + '\n';
        if (phase == mergePhase)
            text += "merge :" + QByteArray::number(std::exchange(m_sideTip, 0)) + '\n';
        if (number == m_renamingCommit)
            text += "D " + std::exchange(m_capsuleName, "CAPSULE.md") + '\n';

        const Contents changes = changesOf(number);
        for (const auto [path, content] : changes.asKeyValueRange())
            text += "M 100644 inline " + path + '\n' + dataCommand(content);
        if (isOnSide)
            m_unmerged.insert(changes);
        (isOnSide ? m_sideTip : m_mainTip) = number;
        return text;
    }

private:
    Contents capsuleFile() const { return {{m_capsuleName, "# Capsule\n\n" + m_lines.join()}}; }

    Contents changesOf(int number)
    {
        const int phase = number % cycle;
        if (number == 1) {
            Contents everything = capsuleFile();
            for (const QByteArray &path : std::as_const(m_files))
                everything.insert(path, path + " 1\n");
            return everything;
        }
        if (number == m_renamingCommit)
            return capsuleFile();
        if (phase == mergePhase)
            return std::exchange(m_unmerged, {});
        if (phase == 50 || number % 1000 == 150 || (phase == 160 && number % 1000 != 160)) {
            m_lines[m_random.bounded(m_lines.size())] =
                "- item updated by commit " + QByteArray::number(number) + ", see the notes\n";
            return capsuleFile();
        }
        const QByteArray path = m_files[m_random.bounded(m_files.size())];
        return {{path, path + ' ' + QByteArray::number(number) + '\n'}};
    }

    int m_renamingCommit;
    QRandomGenerator m_random{1};
    QByteArrayList m_files;
    QByteArrayList m_lines;
    QByteArray m_capsuleName = "HANDOFF.md";
    Contents m_unmerged;
    int m_mainTip = 0;
    int m_sideTip = 0;
};

} // namespace

void writeHistory(QIODevice &out, int commits)
{
    Generator generator(commits);
    for (int number = 1; number <= commits; ++number)
        out.write(generator.commit(number));
}

} // namespace capsule::bench
