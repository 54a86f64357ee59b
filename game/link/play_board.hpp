#pragma once

#include "game/link/board_motion.hpp"
#include "game/ui/viewport.hpp"

namespace lianqi::link {

/// The board under a player's hand: choosing tiles by pointer or keyboard, zooming, and showing matches.
class PlayBoard {
public:
    struct Listener {
        /// The board as it is now.
        std::function<const Board&()> board;
        Callback touched;
        /// The player has chosen a legal pair.
        std::function<void(Pair)> matched;
        std::function<void(const Refusal&)> refused;
    };

    PlayBoard(App& app, Listener listener) : app_(app), listener_(std::move(listener)) {}

    /// `controls` is where the zoom buttons go, if they are needed.
    void draw(ui::Ui& ui, Rect area, Rect controls, const TileTheme& theme);

    void showMatch(const Board& before, Pair pair, int points);
    void showShuffle();
    void showHint(Pair pair);
    bool showsHint() const { return hinted_.has_value(); }
    /// Drops every choice and motion.
    void reset();

private:
    bool point(const Event& event, Cell cell);
    void pick(Cell cell);
    void highlight(Cell cell);
    void moveCursor(Cell step);
    void clearChoices();

    App& app_;
    Listener listener_;
    ui::Viewport viewport_;
    BoardMotion motion_;
    std::optional<Cell> selected_;
    std::optional<Cell> hovered_;
    std::optional<Pair> hinted_;
    /// A cell to bring into view at the next frame.
    std::optional<Cell> wanted_;
    char highlighted_ = emptySymbol;
    Cell cursor_;
    bool cursorShown_ = false;
};

} // namespace lianqi::link
