#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/junqi/odds/odds.hpp"
#include "engine/junqi/position.hpp"
#include "game/cli/each_level.hpp"
#include "game/junqi/commands.hpp"

namespace lianqi::junqi {
namespace {

struct Guess {
    Station station = 0;
    Seat seat = Seat::South;
    Odds odds;
    /// The possible ranks, likeliest first.
    std::vector<Rank> ranks;
};

std::vector<Guess> guessesOf(const View& view) {
    const Beliefs beliefs = beliefsOf(view);
    std::vector<Guess> guesses;
    for (const Station station : readingOrder) {
        if (const std::optional<SeenPiece> piece = view.at(station); piece && !piece->rank) {
            Guess& guess = guesses.emplace_back(Guess{station, piece->seat, beliefs.odds[piece->id]});
            for (const Rank rank : beliefs.possible[piece->id]) {
                guess.ranks.push_back(rank);
            }
            std::ranges::stable_sort(guess.ranks, std::greater(),
                                     [&](Rank rank) { return guess.odds[rank]; });
        }
    }
    return guesses;
}

Json keysOf(const std::vector<Guess>& guesses) {
    Json all = Json::object();
    for (const Guess& guess : guesses) {
        for (const Rank rank : guess.ranks) {
            all[stationName(guess.station)][std::string(rankNames[rank])] = guess.odds[rank];
        }
    }
    return all;
}

std::string listed(const cli::Call& call, const std::vector<Guess>& guesses) {
    std::string text =
        call.translate(counted(std::ssize(guesses), "{} hidden piece"_msg, "{} hidden pieces"_msg));
    for (const Guess& guess : guesses) {
        text += fmt::format("\n  {:3} {:5}", stationName(guess.station), call.translate(titleOf(guess.seat)));
        for (const Rank rank : guess.ranks) {
            text += fmt::format("  {} {}%", call.translate(titleOf(rank)), percentOf(guess.odds, rank));
        }
    }
    return text;
}

int odds(const cli::Call& call) {
    const Seat seat = parseSeat(call.options.at("seat"));
    return cli::answerEach(call, [&](const Level&, const History& history) {
        const auto* position = dynamic_cast<const Position*>(&history.position());
        if (position == nullptr) {
            throw Error("only Junqi has hidden pieces to give odds for"_msg);
        }
        const std::vector<Guess> guesses = guessesOf(position->view(seat));
        return cli::Answer{[=](Json& line) { line["odds"] = keysOf(guesses); },
                           [=, &call] { return listed(call, guesses); }};
    });
}

} // namespace

cli::Command oddsCommand() {
    cli::Option seat = cli::choiceOption("seat", "The seat that is guessing", seatNames);
    seat.required = true;
    return {"odds",
            "Give the odds for each Junqi piece hidden from a seat",
            cli::Command::Files::OneOrMore,
            {cli::jsonOption(), cli::seedOption(), seat},
            odds};
}

} // namespace lianqi::junqi
