#pragma once

#include "game/app/app.hpp"
#include "game/junqi/board/move_motion.hpp"
#include "game/junqi/board/station_picker.hpp"

namespace lianqi::junqi {

/// The board of a puzzle, a game or a replay. It knows only the view that it was last shown.
class BoardView {
public:
    /// All are optional.
    struct Use {
        /// Gets a legal move. Without it, the board is only to be looked at.
        std::function<void(Move)> move;
        std::function<void(const Message&)> refuse;
        /// The player has picked a piece that is not theirs, other than to attack it.
        OnStation touch;
        /// The right button has come up again after a touch.
        Callback afterTouch;
        /// Any pick at all is about to be dealt with.
        Callback onPick;
        std::function<Tags(PieceId)> tags;
        /// A route to light up, such as a hint's.
        Route lit;
    };

    explicit BoardView(App& app) : app_(app) {}

    /// Plays out the newest entry if the view carries on from the last one, and otherwise jumps to it. The
    /// viewer may have changed.
    void show(View view);
    void jumpTo(View view);
    const View& view() const { return view_; }
    void putDown() { selected_.reset(); }

    /// Sounds a move as it lands.
    void update();
    double stillAt() const { return motion_ ? motion_->end() : ui::longAgo; }
    std::optional<Station> pointed() const { return picker_.pointed(); }

    void draw(ui::Ui& ui, const BoardMap& map, const Use& use);

private:
    std::optional<Station> held() const;
    StationSet movable() const;
    void pick(Station station, const Use& use);
    void takeUp(Station station, const Use& use);
    void sound();
    void passTo(const View& next);

    void drawTrails(ui::Canvas& canvas, const BoardMap& map) const;
    void drawUnderRoute(ui::Canvas& canvas, const BoardMap& map, const Route& route) const;
    void drawPieces(ui::Ui& ui, const BoardMap& map, const MoveMotion::DrawPiece& draw) const;
    void drawLastStand(ui::Canvas& canvas, const BoardMap& map) const;
    void drawReach(ui::Canvas& canvas, const BoardMap& map) const;

    App& app_;
    View view_;
    StationPicker picker_;
    /// By id, so that it stays in hand while the others move.
    std::optional<PieceId> selected_;
    double selectedAt_ = ui::longAgo;
    std::optional<Station> refused_;
    double refusedAt_ = ui::longAgo;
    std::optional<MoveMotion> motion_;
    bool sounded_ = true;
};

} // namespace lianqi::junqi
