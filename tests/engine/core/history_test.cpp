#include "engine/core/history.hpp"

#include <doctest/doctest.h>

#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"
#include "engine/link/position.hpp"

namespace lianqi {
namespace {

TEST_CASE("a history agrees with a list of every position, through any moves, undos and redos") {
    using link::Board;
    const Board start =
        link::dealBoard(Board(std::vector(20, std::string(30, '?')), link::Gravity::Down), 6, 1).board;
    History history(std::make_unique<link::Position>(start));
    std::vector<Board> boards{start};
    Random random(2);
    std::size_t longest = 0;
    for (int step = 0; step < 1'500; ++step) {
        const std::vector<link::Pair> pairs = openPairs(boards[history.cursor()]);
        if (pairs.empty() || random.below(60) == 0) {
            history.seek(random.between(0, static_cast<int>(history.moves().size())));
        } else {
            const link::Pair pair = random.pick(pairs);
            boards.resize(history.cursor() + 1);
            boards.push_back(boards.back());
            boards.back().remove(pair);
            history.play(moveName(pair));
        }
        CHECK_THROWS_AS(history.play("a1-a1"), Error);
        REQUIRE(history.moves().size() == boards.size() - 1);
        REQUIRE(history.as<link::Position>().board() == boards[history.cursor()]);
        longest = std::max(longest, history.cursor());
    }
    CHECK(longest > 130);
}

} // namespace
} // namespace lianqi
