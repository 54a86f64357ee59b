#include "tests/game/junqi/table_harness.hpp"

#include "game/play/play_screen.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::test {

void TableHarness::sitDown(const junqi::Setup& setup, const junqi::Seating& seating) {
    openSession(app(),
                seatedSession({.setup = std::make_shared<junqi::Setup>(setup)}, seating, app().places()));
}

void TableHarness::move(std::string_view name) {
    const auto [from, to] = parsePair(name);
    click(cellName(from));
    click(cellName(to));
}

void TableHarness::waitFor(std::string_view text) {
    constexpr int patience = 400;
    for (int step = 0; !shows(text); ++step) {
        if (step == patience) {
            throw std::logic_error("\"" + std::string(text) + "\" never came. The screen shows:\n" + texts());
        }
        settle();
        wait(0.5);
    }
}

bool TableHarness::heard(ui::Sound sound) const {
    return std::ranges::count(desktop.sounds, sound) > 0;
}

const junqi::Position& TableHarness::position() {
    return screen<PlayScreen>().session().history.as<junqi::Position>();
}

std::vector<std::string> TableHarness::moves() {
    const auto played = screen<PlayScreen>().session().history.played();
    return {played.begin(), played.end()};
}

junqi::Seating againstBots(int seconds) {
    junqi::Seating seating = junqi::Seating::around(junqi::Seat::South, junqi::BotLevel::Easy);
    seating.seed = 1;
    seating.seconds = seconds;
    return seating;
}

junqi::Setup duel(const std::string& pieces) {
    return junqiSetup(junqi::Mode::Duel, pieces);
}

junqi::Setup skirmish(junqi::See see) {
    junqi::Setup setup = junqiSetup(junqi::Mode::Four,
                                    "south flag h17 marshal i14 general k12 bomb i12 engineer g16 mine g17 "
                                    "east flag q10 marshal n9 captain l11 colonel o8 "
                                    "north flag h1 marshal i4 major j3 "
                                    "west flag a8 marshal i9 lieutenant c10");
    setup.see = see;
    return setup;
}

bool lookAlike(const platform::Scene& one, const platform::Scene& other) {
    const auto parts = [](Color color) {
        return std::array{color.red, color.green, color.blue, color.alpha};
    };
    return std::ranges::equal(one, other, [&](const platform::Quad& a, const platform::Quad& b) {
        return a.corners == b.corners && a.source == b.source && a.clip == b.clip &&
               parts(a.tint) == parts(b.tint) &&
               (a.sprite && b.sprite ? a.sprite->pixels == b.sprite->pixels : a.sprite == b.sprite);
    });
}

} // namespace lianqi::test
