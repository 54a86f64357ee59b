#include "game/slide/slide_game.hpp"

#include "engine/slide/setup.hpp"
#include "game/slide/commands.hpp"

namespace lianqi::slide {
namespace {

class SlideGame final : public Game {
public:
    const Rules& rules() const override { return slide::rules(); }
    void addCommands(cli::Commands& commands) const override { slide::addCommands(commands); }
};

} // namespace

const Game& game() {
    static const SlideGame instance;
    return instance;
}

} // namespace lianqi::slide
