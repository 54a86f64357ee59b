#include "engine/link/challenge.hpp"

#include <algorithm>
#include <cmath>

#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"

namespace lianqi::link {
namespace {

struct Totals {
    int games = 0;
    int wins = 0;
    double positions = 0;
    double openPairs = 0;
    double tilesPerPair = 0;
};

/// The totals with one more game, or nothing if the budget ended it.
std::optional<Totals> withGame(Totals totals, Board board, Random& random, Budget& budget) {
    board.settle();
    std::vector<Pair> pairs;
    for (listOpenPairs(board, pairs); !pairs.empty(); listOpenPairs(board, pairs)) {
        if (!budget.spend(1 + board.tileCount() / 32)) {
            return std::nullopt;
        }
        const auto open = static_cast<double>(pairs.size());
        totals.positions += 1;
        totals.openPairs += open;
        totals.tilesPerPair += board.tileCount() / open;
        board.remove(random.pick(pairs));
    }
    ++totals.games;
    totals.wins += board.tileCount() == 0 ? 1 : 0;
    return totals;
}

} // namespace

double Challenge::rating() const {
    // A set-up that was never won is rated as if the next game would be.
    return tilesPerPair / std::sqrt(std::max(winRate, 1.0 / (games + 1)));
}

Challenge::Grade Challenge::grade() const {
    constexpr std::array<double, 3> thresholds{5, 10, 20};
    return static_cast<Grade>(std::ranges::upper_bound(thresholds, rating()) - thresholds.begin());
}

Message Challenge::label() const {
    const std::array<Message, 4> labels{"link|Gentle"_msg, "link|Moderate"_msg, "link|Tricky"_msg,
                                        "link|Fiendish"_msg};
    return labels[static_cast<int>(grade())];
}

std::optional<Challenge> measureChallenge(const Setup& setup, Budget& budget, int games) {
    const Board shape(setup.rows, setup.gravity);
    Random random(1);
    Totals totals;
    while (totals.games < games) {
        const Board board = setup.needsDeal() ? dealBoard(shape, setup.kinds, random.next()).board : shape;
        const std::optional<Totals> more = withGame(totals, board, random, budget);
        if (!more) {
            break;
        }
        totals = *more;
    }
    if (totals.games == 0) {
        return std::nullopt;
    }
    const double positions = std::max(totals.positions, 1.0);
    return Challenge{totals.games, static_cast<double>(totals.wins) / totals.games,
                     totals.openPairs / positions, totals.tilesPerPair / positions};
}

} // namespace lianqi::link
