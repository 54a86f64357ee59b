#include "game/link/link_game.hpp"

#include "engine/link/setup.hpp"

namespace lianqi::link {
namespace {

class LinkGame final : public Game {
public:
    const Rules& rules() const override { return link::rules(); }
};

} // namespace

const Game& game() {
    static const LinkGame instance;
    return instance;
}

} // namespace lianqi::link
