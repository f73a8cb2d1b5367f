#include "app/cli/command.h"
#include "model/base/language.h"
#include "model/base/tr.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>

using namespace capsule;
using namespace capsule::cli;
using namespace Qt::StringLiterals;

namespace {

void printOverview(const QList<Command> &commands)
{
    print(Tr::tr("Usage: capsule COMMAND [FILE] [OPTIONS]"));
    print({});
    for (const Command &command : commands)
        print("  "_L1 + command.name.leftJustified(9) + command.summary);
    print({});
    print(Tr::tr("Examples:"));
    for (const Command &command : commands)
        print("  "_L1 + command.examples.first());
    print({});
    print(Tr::tr(
        "FILE defaults to the capsule found from the current folder. “capsule COMMAND --help” lists the options."));
    print(Tr::tr("Exit status: 0 done; 1 errors found, or the change was refused; 2 could not do it."));
    print(Tr::tr("“capsule --version” prints the version."));
}

void printHelp(const Command &command)
{
    static const QStringList operands{u" [FILE]"_s, u" [FILE...]"_s, u" [FOLDER]"_s, {}, u" [FILE]"_s};
    print(Tr::tr("Usage: capsule %1 [OPTIONS]").arg(command.name + operands.at(int(command.operands))));
    print(command.summary);
    print({});
    for (const QCommandLineOption &option : command.options)
        print("  --"_L1 + (option.names().first() + u' ' + option.valueName()).leftJustified(15)
              + option.description());
    print({});
    print(Tr::tr("Examples:"));
    for (const QString &example : command.examples)
        print("  "_L1 + example);
}

Result<Exit> run(QStringList arguments)
{
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name == "--version"_L1) {
        print(u"capsule " CAPSULE_VERSION ""_s);
        return Exit::Done;
    }
    // Listing the other commands' options loads the formats, and the hook runs at every write that an agent makes.
    const QList<Command> commands = name == "hook"_L1
        ? QList{hookCommand()}
        : QList{checkCommand(), showCommand(), historyCommand(), diffCommand(), migrateCommand(),
                canonCommand(), newCommand(),  briefCommand(),   hookCommand(), guardsCommand()};
    if (name == "--help"_L1 || name == "-h"_L1 || name == "help"_L1) {
        const auto topic = std::ranges::find(commands, arguments.value(1), &Command::name);
        if (topic == commands.end())
            printOverview(commands);
        else
            printHelp(*topic);
        return Exit::Done;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        return failure(name.isEmpty() ? Tr::tr("Name a command. “capsule --help” lists them.")
                                      : Tr::tr("“%1” is not a command. “capsule --help” lists them.").arg(name));

    QCommandLineParser parser;
    parser.addOptions(command->options);
    parser.addOption(QCommandLineOption(QStringList{u"help"_s, u"h"_s}));
    if (!parser.parse(arguments))
        return failure(parser.errorText());
    if (parser.isSet(u"help"_s)) {
        printHelp(*command);
        return Exit::Done;
    }
    if (!parser.positionalArguments().isEmpty() && command->operands == Operands::None)
        return failure(Tr::tr("“capsule %1” takes no file.").arg(name));
    if (parser.positionalArguments().size() > 1 && command->operands != Operands::Files
        && command->operands != Operands::FileAndNumbers)
        return failure(Tr::tr("“capsule %1” takes one file.").arg(name));
    return command->run(parser);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const bool isHook = QCoreApplication::arguments().value(1) == "hook"_L1;
    // The hook speaks to an agent, in English.
    if (!isHook)
        useLanguage({});
    Result<Exit> exit = run(QCoreApplication::arguments());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        exit = failure(Tr::tr("The output could not be written: %1.").arg(qt_error_string()));
    if (!exit)
        printError(exit.error().message);
    return int(exit.value_or(isHook ? Exit::HookFailed : Exit::Failed));
}
