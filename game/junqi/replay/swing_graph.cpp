#include "game/junqi/replay/swing_graph.hpp"

#include "engine/junqi/bot/bot.hpp"
#include "game/junqi/board/piece_art.hpp"

namespace lianqi::junqi {
namespace {

void paintSwing(Pen& pen, Point size, const SwingGraph& graph) {
    const double middle = size.y / 2;
    const auto last = static_cast<double>(graph.swing.size() - 1);
    std::vector<Point> curve;
    curve.reserve(graph.swing.size());
    for (const double value : graph.swing) {
        curve.push_back({size.x * static_cast<double>(curve.size()) / last, middle - value * (middle - 2)});
    }
    for (const bool above : {true, false}) {
        pen.box({0, above ? 0 : middle, size.x, middle}).clipped([&] {
            pen.line(curve).lineTo({size.x, middle}).lineTo({0, middle}).close();
            pen.fill(colorOf(above ? graph.upper : graph.lower).faded(0.75));
        });
    }
    pen.line(curve).stroke(theme::ivory, 1.4);
}

} // namespace

std::vector<double> swingOf(Position start, std::span<const Entry> entries, Seat seat,
                            const std::stop_token& stop) {
    constexpr std::size_t maxSteps = 300;
    const std::size_t steps = std::min(entries.size(), maxSteps);
    std::vector<double> swing;
    std::size_t played = 0;
    for (std::size_t step = 0; step <= steps && steps > 0 && !stop.stop_requested(); ++step) {
        for (; played < step * entries.size() / steps; ++played) {
            start.play(entries[played].action);
        }
        swing.push_back(evaluate(start.view(Viewer::everything()), seat));
    }
    return swing;
}

void SwingGraph::draw(ui::Ui& ui, Rect rect, double part, const std::function<void(double)>& seek) const {
    const Rect legend = rect.cutLeft(18, 8);
    drawEmblem(ui.canvas, upper, {legend.center().x, rect.y + rect.height / 4}, 18);
    drawEmblem(ui.canvas, lower, {legend.center().x, rect.bottom() - rect.height / 4}, 18);

    const auto scrub = [=, dragging = ui.dragging("swing")](const Event& event) {
        const bool used = event.kind == Event::Kind::Press || (event.kind == Event::Kind::Move && dragging);
        if (used) {
            seek(std::clamp((event.at.x - rect.x) / rect.width, 0.0, 1.0));
        }
        return used;
    };
    ui.add({.id = "swing", .area = rect.inset(-8), .handle = scrub, .focusable = false});
    ui.canvas.fill(rect, theme::well, 4);
    ui.canvas.fill(Rect::around(rect.center(), {rect.width, 1}), theme::panelLit);
    if (!swing.empty()) {
        ui.canvas.art("junqi swing " + key, rect, [&](Pen& pen) { paintSwing(pen, rect.size(), *this); });
    }
    const Point now{rect.x + rect.width * part, rect.center().y};
    ui.canvas.fill(Rect::around(now, {2, rect.height}), theme::gold);
    ui.canvas.disc({now.x, rect.bottom()}, 7, theme::gold);
}

} // namespace lianqi::junqi
