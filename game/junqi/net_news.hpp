#pragma once

#include "engine/junqi/view.hpp"
#include "engine/level/level.hpp"

// A seat's view as it travels: the opening, and then what each action changed. The writers are given nothing
// but views, so what a seat cannot see cannot be sent to it.
namespace lianqi::junqi {

/// The seats that play, in the order of play. A table numbers its chairs so.
std::vector<Seat> seatsOf(const Standing& standing);
int chairAt(const Standing& standing, Seat seat);

Json openingOf(const View& view);
Json changeOf(const View& before, const View& after);

/// Both throw Error for what the rules cannot have produced. The view is then unchanged.
View readOpening(const Field& opening);
void applyNews(View& view, const Field& news);

/// The whole game, from the view of one that is over. Throws Error unless the rules lead to that very view.
Level replayOf(const View& opening, const View& end);

} // namespace lianqi::junqi
