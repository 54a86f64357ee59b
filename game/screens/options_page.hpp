#pragma once

#include "game/app/app.hpp"
#include "game/game.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi {

/// The page before a free game: a form with its buttons. Gives the place beside it, for a preview.
Rect drawOptionsPage(App& app, const Game& game, const Buttons& buttons,
                     const std::function<void(ui::Form&)>& addOptions);

} // namespace lianqi
