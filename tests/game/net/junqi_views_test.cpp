#include <doctest/doctest.h>

#include "engine/junqi/setup.hpp"
#include "game/junqi/net_follower.hpp"
#include "game/junqi/net_referee.hpp"
#include "tests/game/net/rig.hpp"

namespace lianqi::net::test {
namespace {

using junqi::Action;
using junqi::Seat;
using Moves = std::vector<std::string>;

TEST_CASE("net: each guest's view is the referee's view for its seat, after every move, in every mode") {
    Random random(8);
    for (
        const char* options :
        {R"("pieces": {"south": "random", "east": "random", "north": "random", "west": "random"})",
         R"("see": "partner", "turn": "west", "pieces": {"south": "random", "east": "random", "west": "random"})",
         R"("see": "all", "mode": "duel", "pieces": {"east": "random", "west": "random"})"}) {
        for (int game = 0; game < 4; ++game) {
            const Level level =
                dealt(levelOf(std::string(R"({"game": "junqi", )") + options + '}'), random.next());
            const int seats = planFor(level, 0).terms.seats;
            std::vector<junqi::Follower> followers;
            const auto tell = [&](int chair, const Json& news) {
                if (chair == std::ssize(followers)) {
                    followers.emplace_back(Field(news), seats);
                } else {
                    followers[chair].follow(Field(news));
                }
            };
            junqi::Referee referee(level, 0s, tell, 0ms);
            junqi::Position truth(level.as<junqi::Setup>());
            for (std::size_t known = 0; !referee.over();) {
                const auto mover =
                    std::ranges::find_if(followers, [](auto& each) { return each.view().isMyTurn(); });
                const Action action = random.below(60) == 0
                                          ? Action::pass()
                                          : Action::moving(random.pick(mover->view().legalMoves()));
                referee.act(static_cast<int>(mover - followers.begin()), Field(mover->request(action)), 0ms);
                for (; known < mover->view().log.size(); ++known) {
                    truth.play(mover->view().log[known].action);
                }
                const junqi::Follower& watched = random.pick(followers);
                REQUIRE(watched.view() == truth.view(watched.seat()));
            }
            CHECK(toJson(*followers.back().replay()) == toJson(referee.record()));
        }
    }
}

/// All that south is sent, from its seat on, while everyone plays `moves`.
std::string bytesToSouth(const Level& level, const Moves& moves) {
    Rig rig(planFor(level, 4));
    std::vector<Wire> wires;
    while (wires.size() < 4) {
        wires.push_back(rig.seatedWire());
    }
    junqi::Position position(level.as<junqi::Setup>());
    for (std::size_t count = 0; count < moves.size(); ++count) {
        // South also tries to move an enemy's piece, in case the refusal says what it is.
        if (const junqi::StationSet enemies = position.state().occupancy().of(Seat::East); count < 40) {
            const std::string probe = junqi::moveName({enemies.first(), junqi::parseStation("i9")});
            wires[0].send({{"type", "act"}, {"request", {{"move", probe}, {"at", count}}}});
            rig.settle();
        }
        wires[static_cast<int>(position.state().standing().turn)].send(
            {{"type", "act"}, {"request", {{"move", moves[count]}, {"at", count}}}});
        position.play(moves[count]);
        rig.until([&] { return rig.moves().size() > count; });
    }
    rig.settle();
    const std::string& bytes = wires[0].bytes();
    return bytes.substr(bytes.find('\n'));
}

TEST_CASE("net: a guest is sent the same bytes when the pieces hidden from it are swapped") {
    const Level level = dealt(levelOf(fourArmies), 5);
    Random random(5);
    junqi::Position position(level.as<junqi::Setup>());
    Moves moves;
    while (moves.size() < 120) {
        moves.push_back(position.play(junqi::moveName(random.pick(position.state().legalMoves()))));
    }
    const junqi::View seen = position.view(Seat::South);
    REQUIRE(std::ranges::count_if(seen.log,
                                  [](const junqi::Entry& entry) { return entry.defender.has_value(); }) > 5);

    // Every swap is kept that leaves a legal game which looks the same to south.
    junqi::Setup swapped = level.as<junqi::Setup>();
    const auto looksTheSame = [&](const junqi::Setup& setup) {
        junqi::Position other(setup);
        return setup.isOpening() &&
               std::ranges::all_of(seen.log,
                                   [&](const junqi::Entry& entry) {
                                       return other.state().refusal(entry.action).empty() &&
                                              (other.play(entry.action), true);
                                   }) &&
               other.view(Seat::South) == seen;
    };
    for (int attempt = 0; attempt < 400; ++attempt) {
        junqi::Setup next = swapped;
        const Seat seat = junqi::seatAfter(Seat::South, random.between(1, 3));
        const auto anyPlace = [&]() -> auto& {
            return next.pieces[junqi::stationOf(seat, random.below(junqi::placeCount))];
        };
        std::swap(anyPlace(), anyPlace());
        swapped = next.faults().empty() && looksTheSame(next) ? next : swapped;
    }
    int changed = 0;
    for (junqi::Station station = 0; station < junqi::stationCount; ++station) {
        changed += swapped.pieces[station] != level.as<junqi::Setup>().pieces[station] ? 1 : 0;
    }
    REQUIRE(changed > 30);

    const std::string bytes = bytesToSouth(level, moves);
    CHECK(bytes.size() > 20'000);
    CHECK(bytes == bytesToSouth({.setup = std::make_shared<junqi::Setup>(swapped)}, moves));

    swapped.see = junqi::See::Partner;
    CHECK(bytes != bytesToSouth({.setup = std::make_shared<junqi::Setup>(swapped)}, moves));
}

} // namespace
} // namespace lianqi::net::test
