#include "game/junqi/net_stage.hpp"

#include <nlohmann/json.hpp>

#include "engine/junqi/position.hpp"
#include "engine/junqi/setup.hpp"
#include "game/junqi/board/board_art.hpp"
#include "game/junqi/net_contest.hpp"
#include "game/junqi/net_screen.hpp"
#include "game/junqi/opening/arrange_screen.hpp"
#include "game/junqi/opening/table_options.hpp"
#include "game/junqi/table/words.hpp"

namespace lianqi::junqi {
namespace {

constexpr Setting<bool> duel{"net-junqi-duel"};
constexpr TableOptions options{{"net-junqi-see"}, {"net-junqi-clock", 2}};

Mode chosenMode(const Profile& profile) {
    return profile.get(duel) ? Mode::Duel : Mode::Four;
}

Bill billOf(const net::Room& room) {
    return readBill(Field(*room.about));
}

net::Preparation preparationOf(const Layout& layout) {
    return std::make_shared<const Json>(toJson(NamedLayout{.layout = layout}));
}

class Stage final : public net::Stage {
public:
    void addOptions(App& app, ui::Form& form) const override {
        Profile& profile = app.profile();
        const Mode mode = chosenMode(profile);
        form.segmented("table|Players"_msg, std::array{labelOf(Mode::Four), labelOf(Mode::Duel)},
                       static_cast<int>(mode), [&profile](int choice) { profile.set(duel, choice == 1); });
        options.addSightRow(profile, form, mode);
        options.addClockRow(profile, form);
    }

    net::Terms terms(App& app) const override {
        const Mode mode = chosenMode(app.profile());
        const Setup setup = Setup::undealt(mode, options.seeIn(app.profile(), mode));
        return {.level = {.setup = std::make_shared<Setup>(setup)},
                .seats = static_cast<int>(setup.seats().size()),
                .clock = std::chrono::seconds(options.secondsIn(app.profile())),
                .bots = {.thinking = usualThinkingTime}};
    }

    Message summary(const net::Room& room) const override {
        const Bill bill = billOf(room);
        const Message variant = variantOf(bill.mode, bill.see);
        return bill.clock.count() == 0 ? variant
                                       : "pair|{} · {}"_msg(variant, "{} s a move"_msg(bill.clock.count()));
    }

    /// The player's own army, and the backs of the others, for which any deal will do.
    void drawPicture(App& app, Rect area, const net::Visit& visit) const override {
        const Bill bill = billOf(visit.room());
        const auto [own, arranges] = bill.seats[visit.room().you];
        const bool shown = arranges && visit.preparation() && visit.room().phase == net::Phase::Lobby;
        Random random(1);
        Setup sample;
        sample.mode = bill.mode;
        for (const auto& seat : bill.seats) {
            sample.setArmy(seat.first, seat.first == own && shown ? readArmy(*visit.preparation())
                                                                  : randomLayout(random));
        }
        drawStill(app.ui().canvas, BoardMap(area, own),
                  Position(sample).view(shown ? Viewer::at(own) : Viewer::spectator()));
    }

    Message roleOf(const net::Room& room, int chair) const override {
        const Bill bill = billOf(room);
        return junqi::roleOf(bill.seats[chair].first, bill.seats[room.you].first, bill.mode);
    }

    void drawEmblem(ui::Canvas& canvas, Point center, const net::Room& room, int chair) const override {
        junqi::drawEmblem(canvas, billOf(room).seats[chair].first, center, 32);
    }

    net::Preparation usualPreparation(App& app) const override {
        return preparationOf(recalledLayout(app.profile()));
    }

    Buttons preparations(App& app, net::Visit& visit) const override {
        const Bill bill = billOf(visit.room());
        const auto arrange = [&app, &visit, seat = bill.seats[visit.room().you].first, mode = bill.mode] {
            visit.guest().setReady(false);
            const auto done = [&visit](const Layout& layout) {
                visit.prepare(preparationOf(layout));
                visit.guest().setReady(true);
            };
            app.open<ArrangeScreen>(Arrangement{
                .seat = seat, .mode = mode, .done = done, .start = readArmy(*visit.preparation())});
        };
        if (!bill.seats[visit.room().you].second) {
            return {};
        }
        return {{.label = "Set up your army"_msg, .key = "A", .action = arrange}};
    }

    std::unique_ptr<Screen> play(App& app, net::Visit& visit) const override {
        return std::make_unique<NetScreen>(app, visit);
    }
};

} // namespace

const net::Stage& stage() {
    static const Stage instance;
    return instance;
}

} // namespace lianqi::junqi
