#include "game/link/board_motion.hpp"

#include "engine/link/connector.hpp"
#include "game/ui/motion.hpp"
#include "game/ui/widgets.hpp"

namespace lianqi::link {
namespace {

constexpr double lineTime = 0.12;
constexpr double slideTime = 0.2;
constexpr double pointsTime = 0.6;
constexpr double refusalTime = 1.3;

} // namespace

void BoardMotion::match(ui::Ui& ui, double now, const Board& before, Pair pair, int points) {
    const Connector connector = *connect(before, pair);
    std::erase_if(pops_, [&](const Pop& pop) { return now > pop.at + pointsTime; });
    pops_.push_back(
        {{connector.points().begin(), connector.points().end()}, before.at(pair.first), points, now});
    refusal_.reset();

    std::map<Cell, Glide> started;
    const Slides slides = slidesAfter(before, pair);
    for (const Slide& slide : slides) {
        started.emplace(slide.to, Glide{spotOf(ui, slide.from), slide.from, now + lineTime});
    }
    for (const Slide& slide : slides) {
        glides_.erase(slide.from);
    }
    std::erase_if(glides_, [&](const auto& glide) {
        return now > glide.second.at + slideTime || glide.first == pair.first || glide.first == pair.second;
    });
    glides_.merge(started);
}

void BoardMotion::refuse(double now, const Refusal& refusal) {
    refusal_ = refusal;
    refusedAt_ = now;
}

Cell BoardMotion::follow(double now, Cell cell) const {
    const auto found = std::ranges::find_if(glides_, [&](const auto& glide) {
        return glide.second.left == cell && now < glide.second.at + slideTime;
    });
    return found == glides_.end() ? cell : found->first;
}

Point BoardMotion::spotOf(ui::Ui& ui, Cell cell) const {
    const auto found = glides_.find(cell);
    if (found == glides_.end() || ui.reducedMotion) {
        return BoardView::spotOf(cell);
    }
    return lerp(found->second.from, BoardView::spotOf(cell),
                ui::easeInOut(ui.progress(found->second.at, slideTime)));
}

void BoardMotion::draw(ui::Ui& ui, BoardView& view, const Board& board,
                       const std::function<BoardView::Tint(Cell)>& tintOf) const {
    view.drawGround(board.rows());
    const ui::Effect dealt{.scale = 0.4 + 0.6 * ui::easeBack(ui.progress(shuffledAt_, theme::gentle))};
    const double shake = 0.09 * ui::shake(ui.progress(refusedAt_, theme::gentle));
    std::vector<Cell> raised;
    const auto drawTile = [&](Cell cell, BoardView::Tint tint) {
        const Point nudge{refusal_ && refusal_->cell == cell ? shake : 0,
                          tint == BoardView::Tint::Chosen ? -0.05 : 0};
        view.drawPiece(board.at(cell), spotOf(ui, cell) + nudge, tint, dealt);
    };
    for (const Cell cell : board.tileCells()) {
        if (const BoardView::Tint tint = tintOf(cell); tint == BoardView::Tint::Chosen) {
            raised.push_back(cell);
        } else {
            drawTile(cell, tint);
        }
    }
    for (const Cell cell : raised) {
        drawTile(cell, BoardView::Tint::Chosen);
    }
    for (const Pop& pop : pops_) {
        drawPop(ui, view, pop);
    }
    drawRefusal(ui, view);
}

void BoardMotion::drawPop(ui::Ui& ui, BoardView& view, const Pop& pop) {
    if (ui.now() < pop.at + matchTime) {
        // With reduced motion the line stands still for a moment.
        ui.redrawAt(pop.at + matchTime);
        const double gone = ui.reducedMotion ? 0 : ui.progress(pop.at + lineTime, matchTime - lineTime);
        view.drawLine(pop.line, ui::easeOut(ui.progress(pop.at, lineTime)),
                      theme::gold.faded(1 - gone * gone));
        const ui::Effect popping{theme::white.faded(1 - gone), 1 + 0.9 * gone - 1.7 * gone * gone};
        for (const Cell end : {pop.line.front(), pop.line.back()}) {
            if (!ui.reducedMotion) {
                view.drawPiece(pop.symbol, BoardView::spotOf(end), BoardView::Tint::Chosen, popping);
            }
            for (int spark = 0; spark < 8 && gone > 0; ++spark) {
                const Point flight = Point::atAngle(0.785 * spark + end.column) *
                                     (view.cell() * (0.3 + 0.55 * ui::easeOut(gone)));
                ui.canvas.disc(view.rectOf(end).center() + flight, view.cell() * 0.05,
                               theme::gold.faded(1 - gone));
            }
        }
    }
    if (const double risen = ui.progress(pop.at, pointsTime); risen < 1 && pop.points != 0) {
        const Point center = view.rectOf(pop.line.back()).center() - Point{0, 30 * ui::easeOut(risen)};
        ui.canvas.faded(std::min({1.0, 5 * risen, 3 * (1 - risen)}), [&] {
            ui::badge(ui.canvas, center, Message::verbatim("+" + std::to_string(pop.points)), theme::gold,
                      15);
        });
    }
}

void BoardMotion::drawRefusal(ui::Ui& ui, const BoardView& view) const {
    if (!refusal_ || refusal_->cause == Refusal::Cause::DifferentKinds) {
        return;
    }
    ui.canvas.faded(1 - ui.progress(refusedAt_ + refusalTime, theme::gentle), [&] {
        if (!refusal_->line.empty()) {
            view.drawLine(refusal_->line, ui.progress(refusedAt_, theme::gentle), theme::coral);
        }
        const Message text = sentenceFor(*refusal_);
        const Rect room = ui.canvas.visible().inset(ui.canvas.measure(text).x / 2 + 16, 18);
        const Rect tile = view.rectOf(refusal_->cell);
        ui::badge(ui.canvas,
                  {std::max(room.x, std::min(tile.center().x, room.right())), std::max(tile.y - 18, room.y)},
                  text, theme::coral, 16);
    });
}

Message sentenceFor(const Refusal& refusal) {
    switch (refusal.cause) {
    case Refusal::Cause::DifferentKinds:
        return "Those two are not alike"_msg;
    case Refusal::Cause::TooManyTurns:
        return refusal.turns() == 3 ? "That needs three turns"_msg
                                    : "That needs {} turns"_msg(refusal.turns());
    case Refusal::Cause::Wall:
        return "Walls never move"_msg;
    default:
        return "No line can get through"_msg;
    }
}

} // namespace lianqi::link
