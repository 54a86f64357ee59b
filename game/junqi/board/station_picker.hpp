#pragma once

#include "game/junqi/board/board_map.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::junqi {

using OnStation = std::function<void(Station)>;

/// Turns clicks, drags and keys on a board into picks of stations. Dragging a piece is two picks, so every
/// screen takes all three the same way. Each station is a control whose id is the station's name.
class StationPicker {
public:
    struct Use {
        /// The station whose piece an earlier pick has taken up. Esc picks it again, to put it down.
        std::optional<Station> held;
        OnStation pick;
        /// For the right button, as it goes down and up. Both may be empty.
        OnStation pickAside;
        Callback releaseAside;
        /// The stations that the bracket keys jump between.
        StationSet stops;
        /// Otherwise the plain keys are left to the screen, and Shift with an arrow moves the cursor.
        bool takesKeys = true;
        /// Gets each pointer event first, and returns whether it used it. May be empty.
        std::function<bool(const Event&)> intercept;
    };

    void declare(ui::Ui& ui, const BoardMap& map, const Use& use);
    void drawCursor(ui::Canvas& canvas, const BoardMap& map) const;

    /// For when the board passes to someone else: where the cursor was left could tell them something.
    void forgetCursor();

    /// The station under the pointer, or under the cursor if a key was used last.
    std::optional<Station> pointed() const { return byKeyboard_ ? cursor_ : hovered_; }
    std::optional<Station> cursor() const { return byKeyboard_ ? cursor_ : std::nullopt; }
    /// Where the held piece is while it is being dragged.
    std::optional<Point> dragged() const { return dragged_; }

private:
    bool handle(const Event& event, Station station);
    void declareKeys(ui::Ui& ui, const BoardMap& map);
    /// Returns whether the cursor was showing already: the first key only shows it.
    bool wake(Seat bottom);
    void jump(const BoardMap& map, int direction);

    Use use_;
    std::optional<Station> hovered_;
    std::optional<Station> cursor_;
    bool byKeyboard_ = false;
    /// The left button is down on a station, which may have been held before the press.
    std::optional<Point> pressedAt_;
    bool wasHeld_ = false;
    std::optional<Point> dragged_;
};

} // namespace lianqi::junqi
