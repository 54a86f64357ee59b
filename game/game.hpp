#pragma once

#include <span>

#include "engine/level/setup.hpp"
#include "game/cli/command.hpp"

namespace lianqi {

/// All that the shared layers know about one game.
class Game {
public:
    virtual ~Game() = default;

    virtual const Rules& rules() const = 0;

    /// Adds the game's own commands, and its options to the shared ones.
    virtual void addCommands(cli::Commands& /*commands*/) const {}
};

/// Every game, in the order of the home screen.
std::span<const Game* const> allGames();
Rulebook rulebook();

} // namespace lianqi
