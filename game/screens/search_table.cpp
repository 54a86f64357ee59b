#include "game/screens/search_table.hpp"

#include <climits>

namespace lianqi {
namespace {

constexpr double nodesWidth = 96;
constexpr double costWidth = 84;

void drawFigures(ui::Canvas& canvas, Rect rect, const SearchReport& report, long long leastCost) {
    const ui::TextStyle style{.align = Align::Right};
    if (report.verdict == Verdict::Unknown) {
        canvas.text(Message::verbatim("…"), rect, style);
        return;
    }
    canvas.text(ui::grouped(static_cast<long long>(report.expanded)), rect.cutRight(nodesWidth), style);
    if (report.verdict == Verdict::Impossible) {
        canvas.text(Message::verbatim("–"), rect, style);
        return;
    }
    const bool least = report.cost == leastCost;
    const Color color = least ? theme::mint : theme::coral.lighter(0.2);
    rect.cutRight(
        canvas.text(ui::grouped(report.cost), rect, {.color = color, .bold = true, .align = Align::Right}).x);
    ui::drawIcon(canvas, least ? ui::Icon::Check : ui::Icon::Up, {rect.right() - 12, rect.center().y}, 15,
                 {color});
}

} // namespace

void drawSearchTable(ui::Ui& ui, Rect& rest, double rowHeight, const SearchTable& table) {
    Rect labels = rest.cutTop(24, 4).inset(14, 0);
    const ui::TextStyle faint{.size = 15, .color = theme::quiet, .align = Align::Right};
    ui.canvas.text("Expanded"_msg, labels.cutRight(nodesWidth), faint);
    ui.canvas.text(table.costLabel, labels.cutRight(costWidth), faint);

    long long leastCost = LLONG_MAX;
    std::uint64_t mostExpanded = 1;
    for (const SearchReport& report : table.reports) {
        leastCost = report.verdict == Verdict::Solved ? std::min(leastCost, report.cost) : leastCost;
        mostExpanded = std::max(mostExpanded, report.expanded);
    }
    for (int index = 0; index < std::ssize(table.names); ++index) {
        const Callback choose = [choose = table.choose, index] { choose(index); };
        const bool chosen = index == table.chosen;
        const std::string key = std::to_string(index + 1);
        Rect row = rest.cutTop(rowHeight, 6);
        ui::card(ui, table.names[index].english(), row, choose, chosen);
        ui.shortcut(key, choose);
        row = row.inset(14, rowHeight / 7);
        ui.canvas.text(Message::verbatim(key), row.cutLeft(22), {.size = 14, .color = theme::quiet});
        const SearchReport& report = table.reports[index];
        ui::progressBar(ui.canvas, row.cutBottom(6, 2),
                        static_cast<double>(report.expanded) / static_cast<double>(mostExpanded),
                        chosen ? theme::gold : theme::quiet);
        drawFigures(ui.canvas, row.cutRight(nodesWidth + costWidth, 16), report, leastCost);
        ui.canvas.text(table.names[index], row, {.bold = chosen});
    }
}

} // namespace lianqi
