#include "engine/march/setup.hpp"

#include <nlohmann/json.hpp>

#include "engine/march/position.hpp"

namespace lianqi::march {
namespace {

constexpr std::array<std::string_view, 2> keys{"board", "grid"};
constexpr Grid usualGrid = Grid::Square8;

std::shared_ptr<const lianqi::Setup> read(const Field& level) {
    const std::optional<Field> grid = level.find("grid");
    return std::make_shared<Setup>(
        readRows(
            level.require("board"), maxSide, std::string(terrainSymbols) + startSymbol + endSymbol,
            "use . for plain, a comma for grass, ~ for swamp, # for a wall, S for the start and E for the end"_msg),
        grid ? grid->choice<Grid>(gridNames) : usualGrid);
}

/// The first two cells with `symbol`: enough to tell none from one from too many.
std::vector<Cell> firstTwo(const Rows& rows, char symbol) {
    std::vector<Cell> cells;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (std::size_t column = rows[row].find(symbol); column != std::string::npos && cells.size() < 2;
             column = rows[row].find(symbol, column + 1)) {
            cells.push_back({row, static_cast<int>(column)});
        }
    }
    return cells;
}

} // namespace

Rows Setup::rows() const {
    Rows rows(rows_.size());
    std::ranges::transform(rows_, rows.begin(), [](const auto& row) { return *row; });
    return rows;
}

void Setup::setRows(const Rows& rows) {
    rows_.resize(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!rows_[index] || *rows_[index] != rows[index]) {
            rows_[index] = std::make_shared<const std::string>(rows[index]);
        }
    }
}

const Rules& Setup::rules() const {
    return march::rules();
}

void Setup::write(Json& level) const {
    if (grid != usualGrid) {
        level["grid"] = gridNames[static_cast<int>(grid)];
    }
    level["board"] = rows();
}

std::vector<Fault> Setup::faults() const {
    const Rows board = rows();
    std::vector<Fault> faults;
    for (const auto& [symbol, name] :
         {std::pair(startSymbol, "march|start"_msg), std::pair(endSymbol, "march|end"_msg)}) {
        const std::vector<Cell> cells = firstTwo(board, symbol);
        if (cells.empty()) {
            faults.push_back({"the board has no {}: mark one cell {}"_msg(name, symbol)});
        } else if (cells.size() > 1) {
            faults.push_back({"the board has more than one {}, at {} and {}: keep only one {}"_msg(
                                  name, cellName(cells[0]), cellName(cells[1]), symbol),
                              cells});
        }
    }
    return faults;
}

Deal Setup::deal(Seed /*seed*/) const {
    return {std::make_shared<Setup>(*this)};
}

std::unique_ptr<lianqi::Position> Setup::start() const {
    return std::make_unique<Position>(std::make_shared<const Map>(map()));
}

const Rules& rules() {
    static constexpr Rules march{"march", keys, StarMeasure::LowCost, read};
    return march;
}

} // namespace lianqi::march
