#include "game/game.hpp"

#include <algorithm>

#include "game/app/screen.hpp"
#include "game/junqi/junqi_game.hpp"
#include "game/link/link_game.hpp"
#include "game/march/march_game.hpp"
#include "game/play/session.hpp"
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

std::unique_ptr<Screen> Game::play(App& /*app*/, Session /*session*/) const {
    throw Error(title());
}

} // namespace lianqi
