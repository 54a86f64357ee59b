#include "game/link/play_board.hpp"

#include <utility>

#include "engine/link/connector.hpp"

namespace lianqi::link {
namespace {

constexpr double largestCell = 92;

} // namespace

void PlayBoard::draw(ui::Ui& ui, Rect area, Rect controls, const TileTheme& theme) {
    const Board& board = listener_.board();
    const Rect place = viewport_.place(area, BoardView::extentOf(board.width(), board.height()), largestCell);
    BoardView view(ui.canvas, theme, place, board.width(), board.height());
    if (const std::optional<Cell> wanted = std::exchange(wanted_, {})) {
        viewport_.reveal(view.rectOf(*wanted).inset(-view.cell()));
        ui.redrawAt(ui.now());
    }
    const auto handle = [this, view](const Event& event) {
        return viewport_.handle(event) || point(event, view.cellAt(event.at));
    };
    ui.canvas.clipped(area, [&] {
        ui.add({.id = "table", .area = area, .handle = handle, .focusable = false});
        const bool pointedAt =
            ui.add({.id = "grid", .area = view.grid(), .handle = handle, .focusable = false}).hovered;
        motion_.draw(ui, view, board, [&](Cell cell) {
            const bool hinted = hinted_ && (cell == hinted_->first || cell == hinted_->second);
            return cell == selected_                          ? BoardView::Tint::Chosen
                   : hinted || board.at(cell) == highlighted_ ? BoardView::Tint::Marked
                                                              : BoardView::Tint::Plain;
        });
        for (const Cell cell : isTile(highlighted_) ? board.tileCells() : std::vector<Cell>()) {
            if (board.at(cell) == highlighted_) {
                view.frame(cell, theme::mint);
            } else if (cell != selected_) {
                ui.canvas.fill(view.rectOf(cell).inset(view.cell() * 0.02), theme::tableDark.faded(0.45),
                               view.cell() * 0.14);
            }
        }
        if (hinted_) {
            view.drawLine(connect(board, *hinted_)->points(), 1, theme::mint);
            view.frame(hinted_->first, theme::mint);
            view.frame(hinted_->second, theme::mint);
        }
        if (cursorShown_) {
            view.frame(cursor_, theme::coral);
        } else if (pointedAt && hovered_ && hovered_ != selected_ && isTile(board.at(*hovered_))) {
            view.frame(*hovered_, theme::gold.faded(0.7));
        }
    });
    ui.arrows([this](int rows, int columns) { moveCursor({rows, columns}); });
    for (const char* key : {"Enter", "Space"}) {
        ui.shortcut(key, [this] {
            if (std::exchange(cursorShown_, true)) {
                pick(cursor_);
            }
        });
    }
    ui.shortcut("K", [this] { highlight(cursorShown_ ? cursor_ : selected_.value_or(cursor_)); });
    viewport_.controls(ui, controls);
}

bool PlayBoard::point(const Event& event, Cell cell) {
    const Board& board = listener_.board();
    const std::optional<Cell> under = board.contains(cell) ? std::optional(cell) : std::nullopt;
    if (event.kind == Event::Kind::Move) {
        return std::exchange(hovered_, under) != under;
    }
    if (event.kind == Event::Kind::Press && event.button == MouseButton::Left) {
        cursorShown_ = false;
        cursor_ = under.value_or(cursor_);
        const Cell meant = under && board.at(cell) == emptySymbol ? motion_.follow(app_.now(), cell) : cell;
        if (!under || board.at(meant) == emptySymbol) {
            viewport_.grab(event.at);
        }
        if (under) {
            pick(meant);
        }
    } else if (event.kind == Event::Kind::Release && event.button == MouseButton::Right && under) {
        highlight(cell);
    }
    return true;
}

void PlayBoard::pick(Cell cell) {
    const Board& board = listener_.board();
    if (board.at(cell) == wallSymbol) {
        motion_.refuse(app_.now(), {Refusal::Cause::Wall, cell});
    }
    if (!isTile(board.at(cell))) {
        return;
    }
    listener_.touched();
    if (!selected_ || selected_ == cell) {
        selected_ = selected_ ? std::nullopt : std::optional(cell);
        app_.play(selected_ ? ui::Sound::Select : ui::Sound::Tap);
        return;
    }
    const Pair pair{*std::exchange(selected_, {}), cell};
    const std::optional<Refusal> refusal = refusalOf(board, pair);
    if (!refusal) {
        listener_.matched(pair);
        return;
    }
    const bool mild = refusal->cause == Refusal::Cause::DifferentKinds;
    app_.play(mild ? ui::Sound::Select : ui::Sound::Refuse);
    if (mild) {
        selected_ = cell; // The player has more likely changed their mind than made a mistake.
    }
    motion_.refuse(app_.now(), *refusal);
    listener_.refused(*refusal);
}

void PlayBoard::highlight(Cell cell) {
    const char symbol = listener_.board().at(cell);
    highlighted_ = isTile(symbol) && symbol != highlighted_ ? symbol : emptySymbol;
    listener_.touched();
}

void PlayBoard::moveCursor(Cell step) {
    const Board& board = listener_.board();
    if (std::exchange(cursorShown_, true)) {
        cursor_ = {(cursor_.row + step.row + board.height()) % board.height(),
                   (cursor_.column + step.column + board.width()) % board.width()};
    }
    wanted_ = cursor_;
}

void PlayBoard::showMatch(const Board& before, Pair pair, int points) {
    clearChoices();
    motion_.match(app_.ui(), app_.now(), before, pair, points);
}

void PlayBoard::showShuffle() {
    reset();
    motion_.shuffle(app_.now());
}

void PlayBoard::showHint(Pair pair) {
    clearChoices();
    hinted_ = pair;
    wanted_ = pair.first;
}

void PlayBoard::reset() {
    clearChoices();
    motion_ = {};
}

void PlayBoard::clearChoices() {
    selected_.reset();
    hinted_.reset();
    highlighted_ = emptySymbol;
}

} // namespace lianqi::link
