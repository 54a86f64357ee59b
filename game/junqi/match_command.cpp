#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/junqi/bot/bot.hpp"
#include "engine/junqi/bot/match.hpp"
#include "engine/level/json_text.hpp"
#include "game/junqi/commands.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::array<std::string_view, 4> playerNames{
    botLevelNames[BotLevel::Easy], botLevelNames[BotLevel::Normal], botLevelNames[BotLevel::Hard], "random"};
constexpr long long usualGames = 20;
/// A game has hundreds of moves, so a match thinks far less than a bot at the table.
constexpr long long usualNodes = 2000;

std::string optionOr(const cli::Call& call, const std::string& name, std::string_view usual) {
    return call.has(name) ? call.options.at(name) : std::string(usual);
}

Player playerNamed(const std::string& name, const cli::Call& call) {
    if (name == playerNames.back()) {
        return randomAction;
    }
    const auto level = static_cast<BotLevel>(lookUp(name, botLevelNames, "value"_msg));
    return [level, time = call.number("ms"), nodes = call.number("nodes").value_or(usualNodes)](
               const View& view, Seed seed) {
        const Budget budget =
            time ? Budget::ofTime(std::chrono::milliseconds(*time)) : Budget::ofNodes(nodes);
        return choose(view, {.level = level, .seed = seed}, budget).action;
    };
}

Setup tableOf(const cli::Call& call) {
    return Setup::undealt(static_cast<Mode>(lookUp(optionOr(call, "mode", "four"), modeNames, "value"_msg)),
                          static_cast<See>(lookUp(optionOr(call, "see", "own"), seeNames, "value"_msg)));
}

std::string percentage(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

int match(const cli::Call& call) {
    const long long games = call.number("games").value_or(usualGames);
    if (games % 2 != 0) {
        call.err << "--games: " << call.translate("games are played in pairs, so give an even number"_msg)
                 << '\n';
        return cli::WrongCall;
    }
    const std::string first = optionOr(call, "first", "hard");
    const std::string second = optionOr(call, "second", "normal");
    const Setup table = tableOf(call);
    const Seed seed = call.number("seed").value_or(1);
    Tally tally;
    const auto results = [&] {
        return "{} won, {} drawn, {} lost"_msg(tally.wins(), tally.draws(), tally.losses());
    };
    for (Seed pair = 0; tally.games() < games; ++pair) {
        playPair(table, playerNamed(first, call), playerNamed(second, call), seed + pair, tally);
        call.err << call.translate("{} of {} games: {}"_msg(tally.games(), games, results())) << '\n';
    }
    const auto [low, high] = tally.interval();
    if (call.has("json")) {
        call.out << compactJson({{"first", first},
                                 {"second", second},
                                 {"games", games},
                                 {"wins", tally.wins()},
                                 {"draws", tally.draws()},
                                 {"losses", tally.losses()},
                                 {"score", tally.score()},
                                 {"low", low},
                                 {"high", high}});
    } else {
        call.out << call.translate("{} against {}: {}. Score {}, with 95% confidence from {} to {}."_msg(
            first, second, results(), percentage(tally.score()), percentage(low), percentage(high)));
    }
    call.out << '\n';
    return cli::Success;
}

} // namespace

cli::Command matchCommand() {
    cli::Option time = cli::numberOption("ms", "Milliseconds a move instead, on one core", 1, 60'000);
    time.excludes = "nodes";
    return {
        "match",
        "Play Junqi bots against each other, each deal twice with the sides swapped",
        cli::Command::Files::None,
        {cli::choiceOption("first", "The player whose score is given; hard by default", playerNames),
         cli::choiceOption("second", "Its opponent; normal by default", playerNames),
         cli::numberOption("games", fmt::format("How many games, an even number; {} by default", usualGames),
                           2, 1'000'000),
         cli::numberOption("nodes",
                           fmt::format("Nodes a move, which repeats exactly; {} by default", usualNodes), 1,
                           maxSeed),
         time,
         cli::choiceOption("mode", "Four seats, by default, or a duel", std::span(modeNames).first(2)),
         cli::choiceOption("see", "Whose pieces a seat sees; own by default", seeNames),
         cli::numberOption("seed", "The first deal's number; 1 by default", 0, maxSeed),
         {"json", "Answer with one line of JSON"}},
        match};
}

} // namespace lianqi::junqi
