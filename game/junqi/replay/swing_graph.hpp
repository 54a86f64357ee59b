#pragma once

#include "engine/junqi/position.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::junqi {

/// How a game stood for one seat's team, from -1 (lost) to 1 (won), at even steps from its start to its end.
std::vector<double> swingOf(Position start, std::span<const Entry> entries, Seat seat,
                            const std::stop_token& stop);

/// The swing as a graph, with `upper` ahead above the middle line and `lower` below it. It is also the
/// scrubber: a click or a drag gives `seek` the part of the game to go to, from 0 to 1.
struct SwingGraph {
    /// Empty while it is being worked out.
    std::vector<double> swing;
    Seat upper = Seat::South;
    Seat lower = Seat::East;
    /// Tells this graph's picture from that of any other game.
    std::string key;

    void draw(ui::Ui& ui, Rect rect, double part, const std::function<void(double)>& seek) const;
};

} // namespace lianqi::junqi
