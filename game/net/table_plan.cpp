#include "game/net/table_plan.hpp"

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "game/game.hpp"

namespace lianqi::net {

Level toSave(const TablePlan& plan) {
    Json holders = Json::array();
    for (const Holder& holder : plan.holders) {
        holders.push_back({{"token", holder.token}, {"name", holder.name}});
    }
    Level save = *plan.saved;
    Json progress = save.progress ? *save.progress : Json::object();
    progress["table"] = {{"address", plan.invitation.endpoint.address},
                         {"port", plan.invitation.endpoint.port},
                         {"code", plan.invitation.code},
                         {"owner", plan.owner},
                         {"clock", plan.terms.clock.count()},
                         {"bots", skillNames[static_cast<int>(plan.terms.bots.skill)]},
                         {"seats", holders},
                         {"level", toJson(plan.terms.level)}};
    save.progress = std::make_shared<const Json>(std::move(progress));
    return save;
}

std::optional<TablePlan> readTableSave(const Level& level) {
    if (!level.progress || !level.progress->contains("table")) {
        return std::nullopt;
    }
    const Field table = Field(*level.progress).require("table");
    TablePlan plan{.invitation = {{table.require("address").text(),
                                   static_cast<std::uint16_t>(table.require("port").integer(1, UINT16_MAX))},
                                  parseCode(table.require("code").text())},
                   .owner = table.require("owner").text(),
                   .saved = level};
    const Field seats = table.require("seats");
    for (const Field& seat : seats.items(maxSeats)) {
        plan.holders.push_back({seat.require("token").text(), cleanName(seat.require("name").text())});
    }
    plan.terms = {.level = readLevel(compactJson(table.require("level").json()), rulebook()),
                  .seats = static_cast<int>(plan.holders.size()),
                  .clock = std::chrono::seconds(table.require("clock").integer(0, maxClockSeconds)),
                  .bots = {table.require("bots").choice<Skill>(skillNames)}};
    const Contest& contest = contestOf(level.setup->rules().name);
    const auto fits = [&](const Level& each) {
        return &each.setup->rules() == &level.setup->rules() &&
               contest.seatCount(each, plan.terms.seats) == plan.terms.seats;
    };
    if (!fits(level) || !fits(plan.terms.level)) {
        seats.fail("these are not the seats of the saved game"_msg);
    }
    return plan;
}

} // namespace lianqi::net
