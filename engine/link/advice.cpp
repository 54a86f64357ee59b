#include "engine/link/advice.hpp"

#include <algorithm>

#include "engine/link/connector.hpp"
#include "engine/link/position.hpp"
#include "engine/link/solver.hpp"
#include "engine/link/tracked_board.hpp"

namespace lianqi::link {
namespace {

/// What each earlier position gets while looking for one to rewind to, so that a hard one cannot take it all.
constexpr std::uint64_t nodesForRewind = 40'000;

Board boardAfter(const History& history, std::size_t count) {
    return dynamic_cast<const Position&>(*history.after(count)).board();
}

bool isLegal(const Board& board, Pair pair) {
    return board.contains(pair.first) && board.contains(pair.second) && pair.first != pair.second &&
           isTile(board.at(pair.first)) && board.at(pair.first) == board.at(pair.second) &&
           linked(board, pair);
}

/// The tiles in the order in which a plan takes them, or nothing if it does not win this board.
std::optional<std::vector<Tile>> orderOfPlay(const Board& board, const Plan& plan) {
    TrackedBoard game(board);
    std::vector<Tile> order;
    for (const Pair pair : plan) {
        if (!isLegal(game.board(), pair)) {
            return std::nullopt;
        }
        order.insert(order.end(), {game.tileAt(pair.first), game.tileAt(pair.second)});
        game.remove(pair);
    }
    return game.board().tileCount() == 0 ? std::optional(order) : std::nullopt;
}

/// Takes the remaining tiles as nearly as it can in `order`. Tiles whose partners have gone pair up anew.
bool finishInOrder(TrackedBoard& game, const std::vector<Tile>& order) {
    std::vector<std::pair<Tile, Tile>> waiting;
    std::array<std::optional<Tile>, kindCount> single;
    for (const Tile tile : order) {
        if (game.has(tile)) {
            std::optional<Tile>& partner = single[kindOf(game.board().at(game.cellOf(tile)))];
            if (partner) {
                waiting.emplace_back(*partner, tile);
            }
            partner = partner ? std::nullopt : std::optional(tile);
        }
    }
    const auto cellsOf = [&](const auto& tiles) {
        return Pair{game.cellOf(tiles.first), game.cellOf(tiles.second)};
    };
    while (!waiting.empty()) {
        const auto open = std::ranges::find_if(
            waiting, [&](const auto& tiles) { return linked(game.board(), cellsOf(tiles)); });
        if (open == waiting.end()) {
            return false;
        }
        game.remove(cellsOf(*open));
        waiting.erase(open);
    }
    return true;
}

/// The moves from `first` up to `last` of a history, with no shuffle among them, and what is known of them.
/// If one of its positions can be won, so can all before it.
class Stretch {
public:
    /// The stretch that holds the position after `count` moves.
    Stretch(const History& history, std::size_t count, const Plan& known) : history_(history), first_(count) {
        const std::span<const std::string> moves = history.moves();
        while (first_ > 0 && !isShuffle(moves[first_ - 1])) {
            --first_;
        }
        for (std::size_t next = first_; next < moves.size() && !isShuffle(moves[next]); ++next) {
            moves_.push_back(pairOf(moves[next]));
        }
        // A plan's length tells where it must start.
        const std::size_t pairs = boardAfter(history, first_).tileCount() / 2;
        if (known.size() <= pairs && pairs - known.size() <= moves_.size()) {
            Plan whole(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(pairs - known.size()));
            whole.insert(whole.end(), known.begin(), known.end());
            order_ = orderOfPlay(boardAfter(history, first_), whole);
        }
    }

    std::size_t first() const { return first_; }

    Outcome solveAfter(std::size_t count, Budget& budget, std::uint64_t nodes) const {
        const auto played = static_cast<std::ptrdiff_t>(count - first_);
        if (order_) {
            TrackedBoard game(boardAfter(history_, first_));
            std::for_each_n(moves_.begin(), played, [&](Pair pair) { game.remove(pair); });
            if (finishInOrder(game, *order_)) {
                return {Verdict::Solved, Plan(game.played().begin() + played, game.played().end())};
            }
        }
        return solveWithin(boardAfter(history_, count), budget, nodes);
    }

private:
    const History& history_;
    std::size_t first_;
    Plan moves_;
    std::optional<std::vector<Tile>> order_;
};

/// Bisects each stretch in turn, the latest first, for the last position that can be shown winnable.
void findRewind(const History& history, Budget& budget, Advice& advice) {
    for (std::size_t end = history.cursor(); end > 0 && !advice.rewindTo;) {
        const Stretch stretch(history, end - 1, advice.plan);
        for (std::size_t low = stretch.first(); low < end;) {
            const std::size_t middle = (low + end) / 2;
            Outcome outcome = stretch.solveAfter(middle, budget, nodesForRewind);
            if (outcome.verdict == Verdict::Solved) {
                advice.rewindTo = middle;
                advice.plan = std::move(outcome.plan);
                low = middle + 1;
            } else {
                end = middle;
            }
        }
    }
}

} // namespace

Message Advice::reason() const {
    if (verdict == Verdict::Solved) {
        return move ? Message() : "This is already won"_msg;
    }
    return verdict == Verdict::Impossible ? "This can no longer be won"_msg
                                          : "Unsure: this match is legal, but no win was found in time"_msg;
}

Advice advise(const History& history, const Plan& known, Budget& budget) {
    const Board& board = history.as<Position>().board();
    Outcome outcome = {Verdict::Impossible};
    if (board.tileCount() == 0 || hasOpenPair(board)) {
        outcome = Stretch(history, history.cursor(), known).solveAfter(history.cursor(), budget, UINT64_MAX);
    }
    Advice advice{.verdict = outcome.verdict, .plan = known};
    if (outcome.verdict == Verdict::Solved) {
        advice.plan = std::move(outcome.plan);
        advice.move = advice.plan.empty() ? std::nullopt : std::optional(advice.plan.front());
    } else if (outcome.verdict == Verdict::Unknown) {
        advice.move = openPairs(board).front();
    } else {
        findRewind(history, budget, advice);
    }
    return advice;
}

} // namespace lianqi::link
