#pragma once

#include "engine/junqi/piece.hpp"
#include "game/ui/canvas.hpp"

namespace lianqi::junqi {

/// What a piece of this rank does, in a few words.
Message ruleOf(Rank rank);

/// A panel that says who beats whom, with the pieces of `seat`. It picks out and names a `pointed` rank.
void drawRankGuide(ui::Canvas& canvas, Rect rect, Seat seat, std::optional<Rank> pointed);

} // namespace lianqi::junqi
