#pragma once

#include "game/junqi/board/board_map.hpp"
#include "game/junqi/board/piece_art.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::junqi {

/// One entry of the log as a moving picture: the ride, the fight, and any army that leaves the board.
/// It is made from a view and a public entry alone, so neither its look nor its sound can give a piece away.
class MoveMotion {
public:
    using DrawPiece = std::function<void(const SeenPiece&, Point center, const ui::Effect&)>;

    MoveMotion(View before, Entry entry, double start, bool instant);

    /// When the piece gets there, and when all is still again.
    double arrival() const { return start_ + ride_; }
    double end() const { return arrival() + aftermath_; }
    ui::Sound sound() const;

    /// Until the arrival, this draws every piece. Returns whether it did.
    bool drawRide(ui::Ui& ui, const BoardMap& map, const DrawPiece& draw) const;
    /// From then on, this goes over the pieces of the new view.
    void drawAftermath(ui::Ui& ui, const BoardMap& map, const DrawPiece& draw) const;

private:
    void drawFight(ui::Ui& ui, const BoardMap& map, const DrawPiece& draw) const;

    View before_;
    Entry entry_;
    double start_;
    double ride_ = 0;
    double aftermath_ = 0;
};

/// "Won", "Lost" or "Both fall", for the attacker. Empty if there was no fight.
Message titleOf(Outcome outcome);

} // namespace lianqi::junqi
