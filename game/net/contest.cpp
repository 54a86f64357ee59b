#include "game/net/contest.hpp"

#include "game/game.hpp"

namespace lianqi::net {

const Game& gameNamed(std::string_view name) {
    for (const Game* game : allGames()) {
        if (game->rules().name == name && game->contest() != nullptr) {
            return *game;
        }
    }
    throw Error("the game {} cannot be played over the network"_msg(inQuotes(name)));
}

const Contest& contestOf(std::string_view game) {
    return *gameNamed(game).contest();
}

} // namespace lianqi::net
