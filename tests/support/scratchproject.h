#pragma once

#include <QTemporaryDir>

namespace capsule::test {

QByteArray readBytes(const QString &path);
/// Makes the folders above the file, too.
void writeBytes(const QString &path, const QByteArray &bytes);
/// A symbolic link, which QFile::link() does not make on Windows. False where the user may not make one.
bool makeLink(const QString &target, const QString &path);
constexpr auto noLinks = "Symbolic links cannot be made here. Windows allows them in Developer Mode.";

/// A temporary folder, and a real git repository unless asked otherwise. A failing command ends the test run.
class ScratchProject {
public:
    enum class Git { Yes, No };

    explicit ScratchProject(Git useGit = Git::Yes);

    QString root() const { return m_root; }
    QString path(const QString &name) const { return m_root + u'/' + name; }
    QByteArray read(const QString &name) const { return readBytes(path(name)); }
    void write(const QString &name, const QByteArray &bytes) const { writeBytes(path(name), bytes); }
    void writeProgram(const QString &name, const QByteArray &script) const;

    /// Runs git here, a minute later by its clock than the last time, and returns its trimmed output.
    QString git(const QStringList &arguments);
    /// Commits everything, and returns the full hash.
    QString commit(const QString &subject);
    QString commitFile(const QString &name, const QByteArray &bytes, const QString &subject = "Change a file");

    /// For commits that the product makes.
    void setIdentity();
    void addHook(const QString &name, const QByteArray &shellCommands) const;

private:
    QTemporaryDir m_folder;
    QString m_root;
    qint64 m_clock = 1'700'000'000;
};

} // namespace capsule::test
