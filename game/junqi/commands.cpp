#include "game/junqi/commands.hpp"

#include "engine/junqi/bot/bot.hpp"

namespace lianqi::junqi {

void addCommands(cli::Commands& commands) {
    cli::commandNamed(commands, "show")
        .options.push_back(cli::choiceOption("seat", "Junqi: show only what this seat sees", seatNames));
    cli::commandNamed(commands, "hint")
        .options.push_back(cli::choiceOption("bot", "Junqi: the bot to ask; hard by default", botLevelNames));
    commands.insert(commands.end(), {oddsCommand(), matchCommand(), fitCommand()});
}

} // namespace lianqi::junqi
