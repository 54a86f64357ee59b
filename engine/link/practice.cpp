#include "engine/link/practice.hpp"

#include "engine/link/connector.hpp"
#include "engine/link/tracked_board.hpp"

// Large boards are lost at the end, in two ways. Either a pair or two of every kind is left in a tight heap,
// so the player prefers kinds that are nearly gone, or peels the outer lines off to leave a thin strip
// instead. Or tiles are stranded behind walls, so whatever a loss leaves on the board becomes more urgent for
// the next game. Some games start from a late position of the longest so far, because its opening was
// probably fine.
//
// No one way of playing suits every board, so several players take turns.

namespace lianqi::link {
namespace {

/// What is blamed for a loss: the tiles that are left, or the cells where they lie.
enum class Blame { Tiles, Cells };

/// The weight of one more tile of a kind. The other weights are multiples of it.
constexpr int unit = 64;

struct Style {
    Blame blame;
    bool startsAfresh;
    /// The weight of a tile's `outness`.
    int peeling = 0;
};

constexpr std::array styles{Style{Blame::Tiles, true, 6 * unit}, Style{Blame::Tiles, false},
                            Style{Blame::Cells, false}, Style{Blame::Tiles, true}, Style{Blame::Cells, true}};

/// How far a cell is from the middle one of the lines along which tiles slide.
int outness(const Board& board, Cell cell) {
    const Pulls pulls = pullsOf(board.gravity());
    const bool bothOrNeither = (pulls.horizontal == Pull::None) == (pulls.vertical == Pull::None);
    const bool keepsRows = bothOrNeither ? board.width() >= board.height() : pulls.vertical == Pull::None;
    return keepsRows ? std::abs(2 * cell.row + 1 - board.height())
                     : std::abs(2 * cell.column + 1 - board.width());
}

class Player {
public:
    Player(const Board& board, Style style, Random& random, Budget& budget)
        : start_(board), style_(style), urgency_(Board::cellLimit), random_(random), budget_(budget) {}

    const Plan& longest() const { return longest_; }

    void playAGame() {
        TrackedBoard game = start_;
        if (!style_.startsAfresh && !longest_.empty()) {
            int undone = static_cast<int>(longest_.size());
            for (int draw = 0; draw < 3; ++draw) {
                undone = random_.between(1, undone);
            }
            std::for_each(longest_.begin(), longest_.end() - undone, [&](Pair pair) { game.remove(pair); });
        }
        budget_.spend(4 + game.played().size() / 8);
        std::ranges::generate(liking_, [&] { return random_.below(4 * unit); });
        while (playSomeMoves(game)) {
        }
        // A game that is a little shorter is taken too, so as not to circle one dead end for ever.
        if (game.played().size() + random_.below(3) >= longest_.size()) {
            longest_ = game.played();
        }
        for (int& urgency : urgency_) {
            urgency -= urgency / 32;
        }
        for (const Cell cell : game.board().tileCells()) {
            urgencyAt(game, cell) += random_.below(2 * unit);
        }
    }

private:
    struct Choice {
        int appeal;
        Tile one;
        Tile other;

        auto operator<=>(const Choice&) const = default;
    };

    int& urgencyAt(const TrackedBoard& game, Cell cell) {
        return urgency_[style_.blame == Blame::Tiles ? game.tileAt(cell) : Board::indexOf(cell)];
    }

    /// Listing the pairs of a large board is slow, so several of the best are played from each list.
    bool playSomeMoves(TrackedBoard& game) {
        const Board& board = game.board();
        listOpenPairs(board, pairs_);
        if (pairs_.empty() || !budget_.spend(listingCost(board, pairs_))) {
            return false;
        }
        choices_.clear();
        for (const auto& [first, second] : pairs_) {
            const char symbol = board.at(first);
            const int appeal =
                liking_[kindOf(symbol)] - unit * static_cast<int>(game.tilesOf(symbol).size()) +
                urgencyAt(game, first) + urgencyAt(game, second) +
                style_.peeling * (outness(board, first) + outness(board, second)) + random_.below(unit);
            choices_.push_back({appeal, game.tileAt(first), game.tileAt(second)});
        }
        const auto best =
            std::span(choices_).first(std::min<std::size_t>(choices_.size(), 1 + board.tileCount() / 160));
        std::ranges::partial_sort(choices_, choices_.begin() + std::ssize(best), std::greater());
        for (const Choice& choice : best) {
            const Pair pair{game.cellOf(choice.one), game.cellOf(choice.other)};
            if (game.has(choice.one) && game.has(choice.other) && linked(board, pair)) {
                game.remove(pair);
            }
        }
        return true;
    }

    TrackedBoard start_;
    Style style_;
    std::vector<int> urgency_;
    /// A whim for each kind, new in every game.
    std::array<int, kindCount> liking_{};
    Plan longest_;
    std::vector<Pair> pairs_;
    std::vector<Choice> choices_;
    Random& random_;
    Budget& budget_;
};

} // namespace

Plan practise(const Board& board, std::uint64_t nodes, Random& random, Budget& budget) {
    Plan longest;
    const auto won = [&](const Plan& plan) { return 2 * std::ssize(plan) == board.tileCount(); };
    const std::uint64_t start = budget.spent();
    for (std::size_t turn = 0; turn < styles.size() && !won(longest); ++turn) {
        const std::uint64_t end = start + nodes * (turn + 1) / styles.size();
        Player player(board, styles[turn], random, budget);
        while (budget.spent() < end && !budget.exhausted() && !won(player.longest())) {
            player.playAGame();
        }
        if (player.longest().size() > longest.size()) {
            longest = player.longest();
        }
    }
    return longest;
}

} // namespace lianqi::link
