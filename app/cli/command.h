#pragma once

#include "model/lint/report.h"
#include "model/secrets/knownsecrets.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace capsule::cli {

enum class Exit {
    Done = 0,
    Refused = 1, ///< Errors were found, or the change was refused.
    Failed = 2,
    // Claude Code gives the numbers other meanings.
    HookFailed = 1,
    HookBlocks = 2,
};

enum class Operands { File, Files, Folder, None, FileAndNumbers };

struct Command {
    QString name;
    QString summary;
    QStringList examples; ///< The overview shows the first.
    QList<QCommandLineOption> options;
    /// An error is printed, and exits with Exit::Failed.
    Result<Exit> (*run)(const QCommandLineParser &arguments);
    Operands operands = Operands::File;
};

Command checkCommand();
Command showCommand();
Command historyCommand();
Command diffCommand();
Command migrateCommand();
Command canonCommand();
Command newCommand();
Command briefCommand();
Command hookCommand();
Command guardsCommand();

QCommandLineOption jsonOption();
QCommandLineOption formatOption();
/// Null if the option is not given.
Result<const Format *> chosenFormat(const QCommandLineParser &arguments);
/// The capsule that the argument names, or the one found from the current folder.
Result<OpenedCapsule> openArgument(const QCommandLineParser &arguments);
/// The canon of the agents that start in a folder, and the project's settings.
Result<std::pair<Project, Canon>> canonOfFolder(const QString &folder);
/// From the current folder if it is beneath it.
QString displayPath(const QString &path);
/// A unified diff, with a sign before each line.
QStringList diffAsLines(const Masked<TextDiff> &change);

// All output goes through these, which escape control characters.
void print(const QString &line);
void printError(const QString &line);
void printJson(const QJsonObject &object);

} // namespace capsule::cli
