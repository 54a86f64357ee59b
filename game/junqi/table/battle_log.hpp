#pragma once

#include "engine/junqi/view.hpp"
#include "game/ui/scroller.hpp"

namespace lianqi::junqi {

/// The list of moves. It follows the game, and can be scrolled back.
class BattleLog {
public:
    using OnCount = std::function<void(std::size_t)>;

    /// `entries` may run on past the view's own log, as in a replay. Clicking one gives `seek`, if there is
    /// one, the count of moves up to it. Otherwise the comma and the full stop look back along the list.
    /// Gives the route of the move that is pointed at.
    Route draw(ui::Ui& ui, Rect rect, const View& view, std::span<const Entry> entries,
               const OnCount& seek = {});

private:
    void declareKeys(ui::Ui& ui, int played, int rows);

    ui::Scroller scroller_;
    std::optional<std::size_t> followed_;
    /// The index of the move that the keyboard points at.
    std::optional<int> browsed_;
};

} // namespace lianqi::junqi
