#include "engine/link/dealer.hpp"

#include "engine/link/census.hpp"
#include "engine/link/clearing.hpp"
#include "engine/link/faults.hpp"
#include "engine/link/position.hpp"
#include "engine/link/tracked_board.hpp"

// The tiles are dealt uniformly at random and then played, forwards and under the real gravity. If play gets
// stuck, two undealt tiles that are still on the board exchange kinds so that a match opens. Neither has been
// matched yet, and lines do not care what they pass, so every earlier move stays legal. A few exchanges do
// for a whole board, which is why a deal looks like any other random board.
//
// Walls and fixed tiles can leave no exchange that helps. After some fresh tries, the shape is cleared first
// with the undealt tiles as jokers, and the kinds are given out afterwards.

namespace lianqi::link {
namespace {

constexpr int maxRandomDeals = 200;
/// Ends those tries sooner on a large board. A step is one look at a tile.
constexpr std::uint64_t maxRandomSteps = 1'500'000;

/// How many of the undealt tiles each kind should get.
using Bag = std::array<int, kindCount>;

/// One tile for each odd kind, and then pairs, as evenly as they go. Odd kinds count among the `kinds`.
Bag evenBag(const Census& census, int kinds, Random& random) {
    Bag bag{};
    std::vector<int> pool;
    for (int kind = 0; kind < kindCount; ++kind) {
        if (census.isOdd(kindSymbols[kind])) {
            bag[kind] = 1;
            pool.push_back(kind);
        }
    }
    for (int kind = 0; std::ssize(pool) < kinds; ++kind) {
        if (bag[kind] == 0) {
            pool.push_back(kind);
        }
    }
    random.shuffle(pool);
    std::ranges::stable_partition(pool, [&](int kind) { return bag[kind] == 0; });
    for (int pair = 0; pair < census.spare() / 2; ++pair) {
        bag[pool[pair % pool.size()]] += 2;
    }
    return bag;
}

/// One try at dealing at random and mending the deal while playing it.
class RandomDeal {
public:
    RandomDeal(const Board& shape, std::string_view symbols, Random& random)
        : shape_(shape), homes_(shape.tileCells()), dealt_(filled(symbols)), game_(dealt_), random_(random) {}

    std::optional<Arrangement> play(std::uint64_t& steps) {
        do {
            steps += game_.playUntilStuck(random_);
        } while (game_.board().tileCount() > 0 && openAMatch());
        if (game_.board().tileCount() > 0) {
            return std::nullopt;
        }
        return Arrangement{dealt_, game_.played()};
    }

private:
    Board filled(std::string_view symbols) const {
        Board board = shape_;
        std::size_t next = 0;
        for (Tile tile = 0; tile < std::ssize(homes_); ++tile) {
            if (isFree(tile)) {
                board.put(homes_[tile], symbols[next++]);
            }
        }
        return board;
    }

    bool isFree(Tile tile) const { return shape_.at(homes_[tile]) == undealtSymbol; }

    /// Twins side by side would give the dealer's hand away, so they are the last resort.
    bool openAMatch() {
        const std::vector<Cell> cells = game_.board().tileCells();
        const std::size_t offset = random_.below(static_cast<int>(cells.size()));
        for (const bool allowTwins : {false, true}) {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                if (findPartnerFor(cells[(offset + i) % cells.size()], allowTwins)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool findPartnerFor(Cell cell, bool allowTwins) {
        const auto canBecome = [&](Tile tile, char symbol) {
            return isFree(tile) && (allowTwins || !isDealtBeside(tile, symbol));
        };
        const char symbol = game_.board().at(cell);
        std::vector<Cell> partners = tilesInSight(game_.board(), cell);
        std::erase_if(partners, [&](Cell other) { return !canBecome(game_.tileAt(other), symbol); });
        if (partners.empty()) {
            return false;
        }
        const Cell partner = random_.pick(partners);
        std::vector<Tile> donors = game_.tilesOf(symbol);
        std::erase_if(donors, [&](Tile other) {
            return other == game_.tileAt(cell) || !canBecome(other, game_.board().at(partner));
        });
        if (donors.empty()) {
            return false;
        }
        exchange(game_.tileAt(partner), random_.pick(donors));
        game_.remove({cell, partner});
        return true;
    }

    bool isDealtBeside(Tile tile, char symbol) const {
        return std::ranges::any_of(fourSteps,
                                   [&](Cell step) { return dealt_.at(homes_[tile] + step) == symbol; });
    }

    void exchange(Tile one, Tile other) {
        game_.swapKinds(one, other);
        for (const Tile tile : {one, other}) {
            dealt_.put(homes_[tile], game_.board().at(game_.cellOf(tile)));
        }
    }

    const Board& shape_;
    std::vector<Cell> homes_;
    Board dealt_;
    TrackedBoard game_;
    Random& random_;
};

std::optional<Arrangement> dealAtRandom(const Board& shape, const Bag& bag, Random& random) {
    std::string symbols;
    for (int kind = 0; kind < kindCount; ++kind) {
        symbols.append(bag[kind], kindSymbols[kind]);
    }
    std::uint64_t steps = 0;
    for (int tries = 0; tries < maxRandomDeals && steps < maxRandomSteps; ++tries) {
        random.shuffle(symbols);
        if (std::optional<Arrangement> arrangement = RandomDeal(shape, symbols, random).play(steps)) {
            return arrangement;
        }
    }
    return std::nullopt;
}

/// Gives kinds to the undealt tiles of a shape so that `plan` wins it, keeping as near to `bag` as it can.
Arrangement dealToPlan(const Board& shape, const Plan& plan, Bag bag, Random& random) {
    const std::vector<Cell> homes = shape.tileCells();
    Board dealt = shape;
    std::vector<Pair> jokers;
    TrackedBoard game(shape);
    for (const Pair move : plan) {
        const Pair home{homes[game.tileAt(move.first)], homes[game.tileAt(move.second)]};
        const char first = shape.at(home.first);
        const char second = shape.at(home.second);
        if (first != second) {
            const char fixed = first == undealtSymbol ? second : first;
            dealt.put(first == undealtSymbol ? home.first : home.second, fixed);
            --bag[kindOf(fixed)];
        } else if (first == undealtSymbol) {
            jokers.push_back(home);
        }
        game.remove(move);
    }
    random.shuffle(jokers);
    for (const Pair home : jokers) {
        const auto most = std::ranges::max_element(bag);
        *most -= 2;
        dealt.put(home.first, kindSymbols[most - bag.begin()]);
        dealt.put(home.second, dealt.at(home.first));
    }
    return {dealt, plan};
}

struct Attempt {
    Verdict verdict;
    std::optional<Arrangement> arrangement;
};

Attempt arrange(const Board& shape, const Bag& bag, Random& random) {
    if (std::optional<Arrangement> arrangement = dealAtRandom(shape, bag, random)) {
        return {Verdict::Solved, std::move(arrangement)};
    }
    Board settled = shape;
    settled.settle();
    const Outcome cleared =
        wallFaults(settled).empty() ? clearWithJokers(settled, random) : Outcome{Verdict::Impossible};
    if (cleared.verdict != Verdict::Solved) {
        return {cleared.verdict};
    }
    return {Verdict::Solved, dealToPlan(shape, cleared.plan, bag, random)};
}

} // namespace

int defaultKinds(int undealtTiles) {
    return std::clamp((undealtTiles + 2) / 4, 1, kindCount);
}

Arrangement dealBoard(const Board& shape, std::optional<int> kinds, Seed seed) {
    Random random(seed);
    const Census census(shape);
    const Bag bag = evenBag(census, kinds.value_or(defaultKinds(census.undealt())), random);
    Attempt attempt = arrange(shape, bag, random);
    if (attempt.verdict == Verdict::Impossible) {
        throw Error(
            "no deal can be won: in every order of play, walls or fixed tiles leave some tiles out of reach"_msg);
    }
    if (attempt.verdict == Verdict::Unknown) {
        throw Error(
            "no deal that can be won was found: walls or fixed tiles kept leaving some tiles out of reach"_msg);
    }
    return std::move(*attempt.arrangement);
}

std::optional<Shuffle> winnableShuffle(const Board& board, Seed seed) {
    const std::vector<Cell> cells = board.tileCells();
    if (cells.empty()) {
        return std::nullopt;
    }
    Board shape = board;
    Bag bag{};
    for (const Cell cell : cells) {
        ++bag[kindOf(board.at(cell))];
        shape.put(cell, undealtSymbol);
    }
    Random random(seed);
    std::optional<Arrangement> arrangement = arrange(shape, bag, random).arrangement;
    if (!arrangement) {
        return std::nullopt;
    }
    std::string move(shufflePrefix);
    for (const Cell cell : cells) {
        move += arrangement->board.at(cell);
    }
    return Shuffle{std::move(move), std::move(arrangement->plan)};
}

} // namespace lianqi::link
