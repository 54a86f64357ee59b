#include "game/slide/slide_tools.hpp"

#include <utility>

#include "engine/slide/position.hpp"
#include "engine/slide/setup.hpp"
#include "game/play/session.hpp"
#include "game/slide/play_board.hpp"

namespace lianqi::slide {
namespace {

/// Sliding keeps a board solvable. Swapping gives any board, and every swap of two tiles flips its parity.
class SlideTools final : public EditorTools {
public:
    explicit SlideTools(Editor& editor)
        : editor_(editor),
          tray_(
              layout().board.value_or(Board(layout().shape)),
              [this](const Ways& ways) { store(layout().board->after(ways)); },
              [this](const Message& why) { editor_.app.notify(why); }) {}

    void drawBoard(ui::Ui& ui, Rect area) override {
        const BoardView view(ui.canvas, area.inset(24), layout().shape);
        if (std::exchange(shape_, layout().shape) != layout().shape || !layout().board || !swapping_) {
            held_.reset();
            cursor_.reset();
        }
        if (layout().board && !swapping_) {
            tray_.draw(ui, view, *layout().board);
            return;
        }
        view.drawAll(layout());
        if (layout().board) {
            drawSwapping(ui, view);
        }
    }

    void drawPalette(ui::Form& form) override {
        ui::Ui& ui = form.ui();
        ui::segmented(ui, form.rest().cutTop(theme::buttonHeight, 12),
                      std::array{"tool|Slide"_msg, "tool|Swap"_msg}, static_cast<int>(swapping_),
                      [this](int index) { swapping_ = index == 1; });
        const Message advice =
            !layout().board ? "The tiles are dealt anew for each game, and can always be solved."_msg
            : swapping_     ? "Choose two places, by clicks or with the arrows and Space, to swap them."_msg
                            : "Slide the tiles as in play. That never makes a board unsolvable."_msg;
        ui.canvas.text(advice, form.rest().cutTop(84),
                       {.size = 16, .color = theme::quiet, .lines = 3, .atTop = true});
        const auto maker = [&](const Message& label, const char* key,
                               const std::function<Layout(Shape)>& make) {
            ui::button(ui, form.rest().cutBottom(theme::buttonHeight, 8),
                       {.label = label, .key = key, .action = [this, make] { store(make(shape_)); }});
        };
        maker("Deal anew for each game"_msg, "D", [](Shape shape) { return Layout{shape}; });
        maker("Put the tiles in order"_msg, "O", [](Shape shape) { return Layout{shape, Board(shape)}; });
        maker("slide|Shuffle"_msg, "S", [](Shape shape) {
            return Layout{shape, shuffled(shape, randomSeed())};
        });
        if (layout().board && !layout().board->solvable()) {
            ui.canvas.text(whyUnsolvable(), form.rest(),
                           {.size = 17, .color = theme::coral.lighter(0.2), .lines = 5, .atTop = true});
        }
    }

    void drawRules(ui::Form& form) override {
        form.number("Width"_msg, shape_.width, minSide, maxSide, [this](int side) {
            resize({side, shape_.height});
        });
        form.number("Height"_msg, shape_.height, minSide, maxSide, [this](int side) {
            resize({shape_.width, side});
        });
    }

private:
    const Layout& layout() const { return editor_.setup<Setup>().layout; }

    void store(const Layout& changed) {
        editor_.edit<Setup>([&](Setup& own) { own.layout = changed; });
    }

    void store(const Board& board) { store(Layout{board.shape(), board}); }

    void resize(Shape shape) {
        if (shape != shape_) {
            store(layout().board ? Layout{shape, Board(shape)} : Layout{shape});
        }
    }

    void drawSwapping(ui::Ui& ui, const BoardView& view) {
        const auto handle = [this, view](const Event& event) {
            const std::optional<int> place = view.placeAt(event.at);
            const bool dropped = event.kind == Event::Kind::Release && held_ && held_ != place;
            if (place && event.button == MouseButton::Left && (event.kind == Event::Kind::Press || dropped)) {
                choose(*place);
            }
            return std::exchange(cursor_, place) != place;
        };
        ui.add({.id = "tray", .area = view.tray(), .handle = handle, .focusable = false});
        ui.arrows([this](int rows, int columns) {
            const Cell cell = cursor_ ? shape_.cellOf(*cursor_) + Cell{rows, columns} : Cell();
            cursor_ = shape_.placeOf(
                {std::clamp(cell.row, 0, shape_.height - 1), std::clamp(cell.column, 0, shape_.width - 1)});
        });
        ui.shortcut("Space", [this] { choose(*(cursor_ = cursor_.value_or(0))); });
        if (held_ && held_ != layout().board->blank()) {
            view.drawTile(layout().board->at(*held_), view.spotOf(*held_), BoardView::Tint::Hinted);
        }
        for (const std::optional<int> place : {held_, cursor_}) {
            if (place) {
                ui.canvas.outline(view.rectOf(*place), theme::gold, view.cell() * 0.15, 4);
            }
        }
    }

    void choose(int place) {
        if (!held_) {
            held_ = place;
            return;
        }
        Board board = *layout().board;
        board.swap(*std::exchange(held_, {}), place);
        store(board);
    }

    Editor& editor_;
    PlayBoard tray_;
    bool swapping_ = false;
    /// What the places below refer to.
    Shape shape_;
    std::optional<int> held_;
    std::optional<int> cursor_;
};

} // namespace

std::unique_ptr<EditorTools> toolsFor(Editor& editor) {
    return std::make_unique<SlideTools>(editor);
}

} // namespace lianqi::slide
