#include "game/game.hpp"

#include <algorithm>

#include "game/junqi/junqi_game.hpp"
#include "game/link/link_game.hpp"
#include "game/march/march_game.hpp"
#include "game/slide/slide_game.hpp"

namespace lianqi {

std::span<const Game* const> allGames() {
    static const std::vector<const Game*> games{&link::game(), &junqi::game(), &slide::game(),
                                                &march::game()};
    return games;
}

Rulebook rulebook() {
    static const std::vector<const Rules*> rules = [] {
        std::vector<const Rules*> all(allGames().size());
        std::ranges::transform(allGames(), all.begin(), [](const Game* game) { return &game->rules(); });
        return all;
    }();
    return rules;
}

const Game& gameOf(const Setup& setup) {
    return **std::ranges::find(allGames(), &setup.rules(), [](const Game* game) { return &game->rules(); });
}

Message Game::rate(const Setup& /*setup*/, const Solution& solution, Budget& /*budget*/) const {
    return solution.optimal ? "par {}"_msg(solution.cost) : "par at most {}"_msg(solution.cost);
}

} // namespace lianqi
