#include "engine/march/position.hpp"

#include <nlohmann/json.hpp>

#include "engine/march/route.hpp"

namespace lianqi::march {
namespace {

/// Moves rows 2, 4, … of a labelled board to the right, as a hex map has them.
std::string withShiftedRows(std::string_view text, int height) {
    const std::size_t margin = std::to_string(height).size();
    std::string shifted;
    for (int row = -1; row < height; ++row) { // The columns' letters come first.
        const std::string_view line = text.substr(0, text.find('\n') + 1);
        shifted.append(line.substr(0, margin)).append(row % 2 == 1 ? " " : "").append(line.substr(margin));
        text.remove_prefix(line.size());
    }
    return shifted;
}

} // namespace

std::unique_ptr<lianqi::Position> Position::clone() const {
    return std::make_unique<Position>(*this);
}

std::string Position::play(std::string_view move) {
    const Cell next = parseCell(move);
    if (arrived()) {
        throw Error("the march has already reached its end"_msg);
    }
    const std::optional<int> cost = map_->stepCost(here_, next);
    if (!cost) {
        throw Error(map_->refusal(here_, next));
    }
    here_ = next;
    cost_ += *cost;
    return cellName(next);
}

std::string Position::status() const {
    bool free = false;
    map_->forEachStep(here_, [&](Cell, int, int) { free = true; });
    return arrived() ? "won" : free ? "playing" : "stuck";
}

void Position::describe(Json& answer, const Query& /*query*/) const {
    answer["board"] = map_->rows();
    answer["at"] = cellName(here_);
    answer["cost"] = cost_;
}

std::string Position::diagram(const Query& /*query*/) const {
    Rows rows = map_->rows();
    if (here_ != map_->start()) {
        rows[here_.row][here_.column] = '@';
    }
    const std::string text = labelledRows(rows);
    return map_->grid() == Grid::Hex ? withShiftedRows(text, map_->height()) : text;
}

Json Position::legalMoves() const {
    Json moves = Json::array();
    if (!arrived()) {
        map_->forEachStep(here_, [&](Cell next, int /*way*/, int cost) {
            moves.push_back({{"move", cellName(next)}, {"cost", cost}});
        });
    }
    return moves;
}

Solution Position::solve(Query& query) const {
    const search::Strategy strategy = search::strategyOf(query);
    const Route route = findRoute(*map_, here_, *map_->end(), query.budget, strategy);
    Solution solution{route.verdict, std::vector<std::string>(route.cells.size()), route.cost,
                      strategy.optimal()};
    std::ranges::transform(route.cells, solution.moves.begin(), cellName);
    return solution;
}

} // namespace lianqi::march
