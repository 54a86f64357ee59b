#include "game/net/contest.hpp"

#include "game/game.hpp"

namespace lianqi::net {

const Contest& contestOf(std::string_view game) {
    for (const Game* each : allGames()) {
        if (each->rules().name == game && each->contest() != nullptr) {
            return *each->contest();
        }
    }
    throw Error("the game {} cannot be played over the network"_msg(inQuotes(game)));
}

} // namespace lianqi::net
