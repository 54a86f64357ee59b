#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/level/setup.hpp"
#include "game/language/translator.hpp"

namespace lianqi::cli {

enum ExitStatus { Success = 0, Failure = 1, WrongCall = 2 };

struct Option {
    enum class Kind { Flag, Number, Decimal, Text };

    /// Without its dashes.
    std::string name;
    std::string help;
    Kind kind = Kind::Flag;
    long long low = 0;
    long long high = 0;
    /// For a text option, the only values allowed.
    std::vector<std::string> choices;
    bool required = false;
    /// An earlier option of the command that cannot be given with this one.
    std::string excludes;
};

Option numberOption(std::string name, std::string help, long long low, long long high);
Option choiceOption(std::string name, std::string help, Names choices);
Option jsonOption();
Option seedOption();

/// One call of a command: what was typed, and where to answer.
struct Call {
    std::vector<std::string> files;
    std::map<std::string, std::string, std::less<>> options;
    Rulebook rulebook;
    Translator translate;
    std::istream& in;
    std::ostream& out;
    std::ostream& err;

    bool has(std::string_view option) const { return options.contains(option); }
    std::optional<long long> number(std::string_view option) const;

    /// The budget and seed that were asked for, with every option as a choice. The time runs from now.
    Query query(std::chrono::milliseconds usualTime) const;
};

struct Command {
    enum class Files { None, AtMostOne, One, OneOrMore };

    std::string name;
    std::string help;
    Files files = Files::OneOrMore;
    std::vector<Option> options;
    std::function<int(const Call&)> run;
    /// What the help calls the one argument.
    std::string operand = "FILE";
};

using Commands = std::vector<Command>;

/// Lets a game add its own options to a shared command.
Command& commandNamed(Commands& commands, std::string_view name);

} // namespace lianqi::cli
