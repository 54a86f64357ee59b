#include "game/link/net_stage.hpp"

#include <fmt/format.h>

#include "game/link/free_play_screen.hpp"
#include "game/link/net_contest.hpp"
#include "game/link/net_screen.hpp"

namespace lianqi::link {
namespace {

constexpr int fewestRacers = 2;
constexpr std::array<std::pair<int, int>, 4> sizes{{{8, 5}, {10, 6}, {14, 6}, {18, 8}}};
constexpr Setting<int> racers{"net-link-racers", fewestRacers};
constexpr Setting<int> size{"net-link-size", 2};
constexpr Setting<int> gravity{"net-link-gravity"};

int chosenRacers(const Profile& profile) {
    return profile.get(racers, fewestRacers, net::maxSeats);
}

int chosenSize(const Profile& profile) {
    return profile.get(size, 0, sizes.size() - 1);
}

Gravity chosenGravity(const Profile& profile) {
    return static_cast<Gravity>(profile.get(gravity, 0, gravityNames.size() - 1));
}

Message sizeLabel(std::pair<int, int> sides) {
    return Message::verbatim(fmt::format("{}×{}", sides.first, sides.second));
}

class Stage final : public net::Stage {
public:
    void addOptions(App& app, ui::Form& form) const override {
        Profile& profile = app.profile();
        form.segmented("table|Players"_msg, std::array{ui::grouped(2), ui::grouped(3), ui::grouped(4)},
                       chosenRacers(profile) - fewestRacers,
                       [&profile](int choice) { profile.set(racers, choice + fewestRacers); });
        std::array<Message, sizes.size()> labels;
        std::ranges::transform(sizes, labels.begin(), sizeLabel);
        form.segmented("Size"_msg, labels, chosenSize(profile),
                       [&profile](int choice) { profile.set(size, choice); });
        addGravityRow(form, chosenGravity(profile),
                      [&profile](Gravity choice) { profile.set(gravity, static_cast<int>(choice)); });
    }

    net::Terms terms(App& app) const override {
        const auto [width, height] = sizes[chosenSize(app.profile())];
        return {.level = {.setup = freePlayLevel({width, height, chosenGravity(app.profile())}).setup},
                .seats = chosenRacers(app.profile())};
    }

    Message summary(const net::Room& room) const override {
        const Bill bill = readBill(Field(*room.about));
        return "{} · {}"_msg("Race"_msg, sizeLabel({bill.width, bill.height}));
    }

    void drawPicture(App& app, Rect area, const net::Visit& visit) const override {
        const Bill bill = readBill(Field(*visit.room().about));
        ui::Canvas& canvas = app.ui().canvas;
        canvas.fill(area, theme::panel.faded(0.45), theme::panelRadius);
        area = area.inset(26, 22);
        canvas.text(
            "Everyone gets the same deal, and the first to clear it wins. There are no hints and no undo. A board with no match left is shuffled."_msg,
            area.cutBottom(80, theme::gap), {.size = 17, .color = theme::quiet, .lines = 3});
        drawGravitySign(canvas, area.cutTop(44), bill.gravity);
        drawStill(app, area.inset(-16, 0), {}, Rows(bill.height, std::string(bill.width, undealtSymbol)));
    }

    Message roleOf(const net::Room& room, int chair) const override {
        return chair == room.you ? "role|You"_msg : "role|Opponent"_msg;
    }

    void drawEmblem(ui::Canvas& canvas, Point center, const net::Room& /*room*/, int chair) const override {
        drawLaneEmblem(canvas, center, 34, chair);
    }

    std::unique_ptr<Screen> play(App& app, net::Visit& visit) const override {
        return std::make_unique<RaceScreen>(app, visit);
    }
};

} // namespace

const net::Stage& stage() {
    static const Stage instance;
    return instance;
}

} // namespace lianqi::link
