#include "engine/slide/setup.hpp"

#include <nlohmann/json.hpp>

#include "engine/slide/position.hpp"

namespace lianqi::slide {
namespace {

constexpr std::array<std::string_view, 1> keys{"board"};

std::shared_ptr<const lianqi::Setup> read(const Field& level) {
    return std::make_shared<Setup>(readLayout(level.require("board").texts(maxSide)));
}

} // namespace

const Rules& Setup::rules() const {
    return slide::rules();
}

void Setup::write(Json& level) const {
    level["board"] = rowsOf(layout);
}

Deal Setup::deal(Seed seed) const {
    return {std::make_shared<Setup>(
        Layout{layout.shape, layout.board ? *layout.board : shuffled(layout.shape, seed)})};
}

std::unique_ptr<lianqi::Position> Setup::start() const {
    return std::make_unique<Position>(*layout.board);
}

const Rules& rules() {
    static constexpr Rules slide{"slide", keys, StarMeasure::LowCost, read};
    return slide;
}

} // namespace lianqi::slide
