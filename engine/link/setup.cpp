#include "engine/link/setup.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/link/dealer.hpp"
#include "engine/link/faults.hpp"
#include "engine/link/position.hpp"

namespace lianqi::link {
namespace {

constexpr std::array<std::string_view, 8> keys{"board",  "kinds", "gravity", "seconds",
                                               "refill", "theme", "hints",   "shuffles"};

std::shared_ptr<const lianqi::Setup> read(const Field& level) {
    const auto number = [&](std::string_view key, int low, int high) {
        const std::optional<Field> field = level.find(key);
        return field ? std::optional(field->integer(low, high)) : std::nullopt;
    };
    auto setup = std::make_shared<Setup>();
    setup->rows = readRows(
        level.require("board"), maxSide, std::string(kindSymbols) + emptySymbol + wallSymbol + undealtSymbol,
        "use A to Z or 0 to 9 for a tile, ? for one to be dealt, # for a wall and . for a gap"_msg);
    setup->kinds = number("kinds", 1, kindCount);
    if (const auto gravity = level.find("gravity")) {
        setup->gravity = gravity->choice<Gravity>(gravityNames);
    }
    setup->seconds = number("seconds", 1, maxSeconds);
    setup->refill = number("refill", 0, maxSeconds).value_or(0);
    if (const auto theme = level.find("theme")) {
        setup->theme = folded(theme->text());
    }
    setup->hints = number("hints", 0, maxHelps);
    setup->shuffles = number("shuffles", 0, maxHelps);
    return setup;
}

} // namespace

Board Setup::board() const {
    Board settled(rows, gravity);
    settled.settle();
    return settled;
}

int Setup::tileCount() const {
    int count = 0;
    for (const std::string& row : rows) {
        count += static_cast<int>(std::ranges::count_if(row, isTile));
    }
    return count;
}

const Rules& Setup::rules() const {
    return link::rules();
}

void Setup::write(Json& level) const {
    const auto put = [&](const char* key, std::optional<int> number) {
        if (number) {
            level[key] = *number;
        }
    };
    put("kinds", kinds);
    if (gravity != Gravity::None) {
        level["gravity"] = gravityNames[static_cast<int>(gravity)];
    }
    put("seconds", seconds);
    if (refill != 0) {
        level["refill"] = refill;
    }
    if (!theme.empty()) {
        level["theme"] = theme;
    }
    put("hints", hints);
    put("shuffles", shuffles);
    level["board"] = rows;
}

std::vector<Fault> Setup::faults() const {
    std::vector<Fault> faults = boardFaults(Board(rows, gravity), kinds);
    if (refill != 0 && !seconds) {
        faults.push_back({"\"refill\" needs a time limit: add \"seconds\", or leave it out"_msg});
    }
    return faults;
}

bool Setup::needsDeal() const {
    return std::ranges::any_of(
        rows, [](const std::string& row) { return row.find(undealtSymbol) != std::string::npos; });
}

Deal Setup::deal(Seed seed) const {
    const Arrangement arrangement = dealBoard(Board(rows, gravity), kinds, seed);
    auto dealt = std::make_shared<Setup>(*this);
    dealt->rows = arrangement.board.rows();
    dealt->kinds.reset();
    return {std::move(dealt), moveNames(arrangement.plan)};
}

std::unique_ptr<lianqi::Position> Setup::start() const {
    return std::make_unique<Position>(board(), shuffles);
}

const Rules& rules() {
    static constexpr Rules link{"link", keys, StarMeasure::HighScore, read};
    return link;
}

} // namespace lianqi::link
