#include "game/cli/command.hpp"

#include <algorithm>

namespace lianqi::cli {

Option numberOption(std::string name, std::string help, long long low, long long high) {
    return {std::move(name), std::move(help), Option::Kind::Number, low, high};
}

Option choiceOption(std::string name, std::string help, Names choices) {
    return {.name = std::move(name),
            .help = std::move(help),
            .kind = Option::Kind::Text,
            .choices = {choices.begin(), choices.end()}};
}

Option jsonOption() {
    return {"json", "Answer with one line of JSON for each file"};
}

Option seedOption() {
    return numberOption("seed", "The deal's number; by default the level's own, or 1", 0, maxSeed);
}

std::optional<long long> Call::number(std::string_view option) const {
    const auto found = options.find(option);
    return found == options.end() ? std::nullopt : std::optional(std::stoll(found->second));
}

Query Call::query(std::chrono::milliseconds usualTime) const {
    const std::optional<long long> nodes = number("nodes");
    const std::chrono::milliseconds time(number("ms").value_or(usualTime.count()));
    return {.budget = nodes ? Budget::ofNodes(*nodes) : Budget::ofTime(time),
            .seed = static_cast<Seed>(number("seed").value_or(1)),
            .choices = options};
}

Command& commandNamed(Commands& commands, std::string_view name) {
    return commands.at(std::ranges::find(commands, name, &Command::name) - commands.begin());
}

} // namespace lianqi::cli
