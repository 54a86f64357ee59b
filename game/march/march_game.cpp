#include "game/march/march_game.hpp"

#include "engine/march/setup.hpp"

namespace lianqi::march {
namespace {

class MarchGame final : public Game {
public:
    const Rules& rules() const override { return march::rules(); }
};

} // namespace

const Game& game() {
    static const MarchGame instance;
    return instance;
}

} // namespace lianqi::march
