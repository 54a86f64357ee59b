#include "game/slide/play_board.hpp"

#include <bitset>
#include <utility>

#include "game/ui/motion.hpp"

namespace lianqi::slide {
namespace {

/// The places of the tiles that a click would slide.
std::bitset<maxCells> pushedBy(Board board, int place) {
    std::bitset<maxCells> places;
    for (const Way way : board.slideFrom(place)) {
        board.move(way);
        places.set(board.blank());
    }
    return places;
}

} // namespace

PlayBoard::PlayBoard(const Board& board, Push push, Refuse refuse)
    : push_(std::move(push)), refuse_(std::move(refuse)), board_(board) {}

void PlayBoard::draw(ui::Ui& ui, const BoardView& view, const Board& board, std::optional<Way> hint) {
    follow(ui, view, board);
    const ui::Feel feel =
        ui.add({.id = "tray",
                .area = view.tray(),
                .handle = [this, view, &ui](
                              const Event& event) { return handle(event, view.placeAt(event.at), ui.now()); },
                .focusable = false});
    ui.arrows([this](int rows, int columns) { slideTowards({rows, columns}); });

    const auto lit = pushedBy(board, feel.hovered ? hovered_.value_or(board.blank()) : board.blank());
    const int hinted = hint ? *board.shape().beside(board.blank(), *hint) : offBoard;
    const Point shake{0.04 * ui::shake(ui.progress(shakenAt_, theme::gentle)), 0};
    view.drawTray();
    for (int place = 0; place < board.shape().cells(); ++place) {
        using enum BoardView::Tint;
        if (const int tile = board.at(place); tile != blankTile) {
            view.drawTile(tile, spots_[tile] + (tile == shaken_ ? shake : Point()),
                          place == hinted     ? Hinted
                          : lit[place]        ? Lit
                          : tile == place + 1 ? Home
                                              : Plain);
        }
    }
    if (hint) {
        view.drawArrow(hinted, board.blank());
    }
}

void PlayBoard::follow(ui::Ui& ui, const BoardView& view, const Board& board) {
    if (board_ != board) {
        leftFrom_ = spots_;
        movedAt_ = board_.shape() == board.shape() ? ui.now() : ui::longAgo;
        board_ = board;
        hovered_.reset();
    }
    const double part = ui::easeOut(ui.progress(movedAt_, theme::quick));
    for (int place = 0; place < board.shape().cells(); ++place) {
        spots_[board.at(place)] = lerp(leftFrom_[board.at(place)], view.spotOf(place), part);
    }
}

bool PlayBoard::handle(const Event& event, std::optional<int> place, double now) {
    if (event.kind == Event::Kind::Move) {
        return std::exchange(hovered_, place) != place;
    }
    if (event.kind != Event::Kind::Press || event.button != MouseButton::Left || !place ||
        place == board_.blank()) {
        return false;
    }
    if (const Ways ways = board_.slideFrom(*place); !ways.empty()) {
        push_(ways);
    } else {
        shaken_ = board_.at(*place);
        shakenAt_ = now;
        refuse_("Only a tile in line with the gap can slide."_msg);
    }
    return true;
}

/// The player thinks of the tile, which goes the opposite way to the blank.
void PlayBoard::slideTowards(Cell step) {
    const Way way = step.row > 0      ? Way::Up
                    : step.row < 0    ? Way::Down
                    : step.column > 0 ? Way::Left
                                      : Way::Right;
    if (board_.shape().beside(board_.blank(), way)) {
        push_({way});
    } else {
        refuse_("No tile can slide that way."_msg);
    }
}

} // namespace lianqi::slide
