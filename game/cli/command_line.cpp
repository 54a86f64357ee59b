#include "game/cli/command_line.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "engine/core/number.hpp"

namespace lianqi::cli {
namespace {

// CLI11's own conversion would read 010 as octal.
CLI::Validator wholeNumber(long long low, long long high) {
    const auto check = [=](const std::string& text) {
        try {
            parseWhole(text, low, high);
            return std::string();
        } catch (const Error& error) {
            return error.message().english();
        }
    };
    return {check, ""};
}

void addOption(CLI::App& parser, const Option& option, Call& call) {
    const std::string flag = "--" + option.name;
    if (option.kind == Option::Kind::Flag) {
        parser.add_flag_callback(
            flag, [&call, name = option.name] { call.options[name]; }, option.help);
        return;
    }
    CLI::Option* added = parser.add_option_function<std::string>(
        flag, [&call, name = option.name](const std::string& value) { call.options[name] = value; },
        option.help);
    added->required(option.required);
    if (option.kind == Option::Kind::Number) {
        added->type_name("N")->check(wholeNumber(option.low, option.high));
    } else if (option.kind == Option::Kind::Decimal) {
        added->type_name("")->check(
            CLI::Range(static_cast<double>(option.low), static_cast<double>(option.high)));
    } else if (!option.choices.empty()) {
        added->type_name("")->transform(CLI::IsMember(option.choices, CLI::ignore_case));
    }
    if (!option.excludes.empty()) {
        added->excludes("--" + option.excludes);
    }
}

void addCommand(CLI::App& program, const Command& command, Call& call) {
    using Files = Command::Files;
    CLI::App* parser = program.add_subcommand(command.name, command.help)->fallthrough();
    if (command.files == Files::OneOrMore) {
        parser->add_option("FILE", call.files, "Files or folders; - is standard input")->required();
    } else if (command.files != Files::None) {
        parser
            ->add_option_function<std::string>(command.operand,
                                               [&call](const std::string& file) { call.files = {file}; })
            ->required(command.files == Files::One);
    }
    for (const Option& option : command.options) {
        addOption(*parser, option, call);
    }
}

/// `lianqi` and `lianqi FILE` are short for `lianqi play …`.
bool impliesPlay(const std::vector<std::string>& words, const Commands& commands) {
    return std::ranges::none_of(words, [&](const std::string& word) {
        return word == "-h" || word == "--help" || word == "--version" ||
               std::ranges::find(commands, word, &Command::name) != commands.end();
    });
}

/// A first word that is no file and does not look like one was meant as a command.
void refuseMistypedCommand(const std::string& word, const Commands& commands) {
    std::error_code ignored;
    if (word.find_first_of("./-") == std::string::npos && !std::filesystem::exists(word, ignored)) {
        std::vector<std::string_view> names(commands.size());
        std::ranges::transform(commands, names.begin(), &Command::name);
        throw CLI::ValidationError(
            "unknown command {}: {}"_msg(inQuotes(word), suggestion(word, names)).english());
    }
}

} // namespace

int runCommandLine(std::vector<std::string> words, const Commands& commands, Rulebook rulebook,
                   std::istream& in, std::ostream& out, std::ostream& err) {
    Call call{.rulebook = rulebook, .translate = Translator(), .in = in, .out = out, .err = err};
    CLI::App program("Lianqi: Lianliankan and four-country Junqi. With no command, it opens the window.",
                     "lianqi");
    program.set_version_flag("--version", "lianqi " LIANQI_VERSION);
    program.require_subcommand(1);
    addOption(program,
              {.name = "lang", .help = "The language", .kind = Option::Kind::Text, .choices = {"en", "zh"}},
              call);
    for (const Command& command : commands) {
        addCommand(program, command, call);
    }

    try {
        if (impliesPlay(words, commands)) {
            if (!words.empty()) {
                refuseMistypedCommand(words.front(), commands);
            }
            words.insert(words.begin(), "play");
        }
        std::ranges::reverse(words);
        program.parse(words);
    } catch (const CLI::ParseError& error) {
        return program.exit(error, out, err) == 0 ? Success : WrongCall;
    }

    if (const auto language = call.options.find("lang");
        language != call.options.end() && language->second == "zh") {
        call.translate = Translator(Language::Chinese);
    }
    const auto command =
        std::ranges::find(commands, program.get_subcommands().front()->get_name(), &Command::name);
    try {
        const int status = command->run(call);
        if (!out.flush()) {
            throw Error("the output could not be written"_msg);
        }
        return status;
    } catch (const Error& error) {
        err << "lianqi: " << call.translate(error.message()) << '\n';
        return Failure;
    }
}

} // namespace lianqi::cli
