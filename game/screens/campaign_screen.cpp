#include "game/screens/campaign_screen.hpp"

#include <numeric>
#include <utility>

#include "engine/level/pack.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {
namespace {

int starsOf(const Path& file, const Profile& profile) {
    try {
        return profile.record(recordKey(readDraftFile(file))).stars;
    } catch (const Error&) {
        return 0; // Its card shows the error.
    }
}

} // namespace

CampaignScreen::CampaignScreen(App& app, const Game& game, const Message& title)
    : ShelfScreen(app, &game, title), folder_(app.places().shippedLevels() / game.rules().name) {}

ui::Button levelsButton(App& app, const Game& game) {
    return {.label = "Levels"_msg, .action = [&app, &game] { app.open<CampaignScreen>(game, "Levels"_msg); }};
}

std::vector<Shelf> CampaignScreen::list() {
    std::vector<Shelf> shelves;
    int number = 1;
    const std::vector<Pack> packs = readPacks(folder_);
    for (const Pack& pack : packs) {
        if (pack.levels.empty() && packs.size() > 1) {
            continue;
        }
        std::vector<int> earned(pack.levels.size());
        std::ranges::transform(pack.levels, earned.begin(),
                               [&](const Path& level) { return starsOf(level, app().profile()); });
        const auto unwon = std::ranges::find(earned, 0);
        if (unwon != earned.end() && !std::exchange(placed_, true)) {
            choose(static_cast<int>(shelves.size()));
        }
        shelves.push_back(
            {.title = app().translator()(pack.title),
             .note = "{} of {} stars"_msg(std::reduce(earned.begin(), earned.end()), 3 * pack.levels.size()),
             .files = pack.levels,
             .error = pack.error.value_or(Message()),
             .firstNumber = number,
             .next = unwon == earned.end() ? std::nullopt
                                           : std::optional(static_cast<int>(unwon - earned.begin()))});
        number += static_cast<int>(pack.levels.size());
    }
    shelves.resize(std::max<std::size_t>(shelves.size(), 1));
    return shelves;
}

Buttons CampaignScreen::choicesFor(const Path& file) {
    return {editCopyButton(file), copyButton(file)};
}

} // namespace lianqi
