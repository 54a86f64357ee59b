#include "game/net/contest.hpp"

#include "game/game.hpp"

namespace lianqi::net {

bool peopleAreOut(const Referee& referee, int seats, SeatSet empty) {
    for (int seat = 0; seat < seats; ++seat) {
        if (!empty[seat] && referee.isIn(seat)) {
            return false;
        }
    }
    return static_cast<int>(empty.count()) < seats;
}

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
