#include "game/program.hpp"

#include "game/cli/command_line.hpp"
#include "game/cli/level_commands.hpp"
#include "game/game.hpp"
#include "game/net/commands.hpp"
#include "game/screens/window_commands.hpp"

namespace lianqi {

int runProgram(std::vector<std::string> arguments, std::istream& in, std::ostream& out, std::ostream& err) {
    cli::Commands commands = windowCommands();
    std::ranges::move(cli::levelCommands(), std::back_inserter(commands));
    net::addCommands(commands);
    for (const Game* game : allGames()) {
        game->addCommands(commands);
    }
    return cli::runCommandLine(std::move(arguments), commands, rulebook(), in, out, err);
}

} // namespace lianqi
