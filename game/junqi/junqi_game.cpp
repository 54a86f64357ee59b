#include "game/junqi/junqi_game.hpp"

#include "engine/junqi/setup.hpp"
#include "game/junqi/commands.hpp"

namespace lianqi::junqi {
namespace {

class JunqiGame : public Game {
public:
    const Rules& rules() const override { return junqi::rules(); }
    void addCommands(cli::Commands& commands) const override { junqi::addCommands(commands); }
};

} // namespace

const Game& game() {
    static const JunqiGame junqi;
    return junqi;
}

} // namespace lianqi::junqi
