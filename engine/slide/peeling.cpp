#include "engine/slide/peeling.hpp"

#include <bitset>

#include "engine/search/best_first.hpp"

namespace lianqi::slide {
namespace {

constexpr int maxParty = 3;

/// Bringing two or three tiles home, while the tiles that are done stay put and all the rest are alike.
class PartySpace {
public:
    struct State {
        std::int16_t blank = 0;
        std::array<std::int16_t, maxParty> places{};
    };

    PartySpace(Shape shape, std::span<const int> homes, std::bitset<maxCells> done)
        : cells_(shape.cells()),
          count_(static_cast<int>(homes.size())),
          neighbours_(neighboursIn(shape)),
          done_(done) {
        for (int member = 0; member < count_; ++member) {
            for (int place = 0; place < cells_; ++place) {
                distances_[member][place] = shape.distance(place, homes[member]);
            }
        }
    }

    std::size_t size() const {
        return static_cast<std::size_t>(cells_) * cells_ * cells_ * (count_ == maxParty ? cells_ : 1);
    }

    std::size_t indexOf(const State& state) const {
        int index = 0;
        for (int member = 0; member < count_; ++member) {
            index = index * cells_ + state.places[member];
        }
        return index * cells_ + state.blank;
    }

    bool isGoal(const State& state) const { return estimate(state) == 0; }

    int estimate(const State& state) const {
        int sum = 0;
        for (int member = 0; member < count_; ++member) {
            sum += distances_[member][state.places[member]];
        }
        return sum;
    }

    State before(const State& state, int way) const { return moved(state, way ^ 1); }

    void forEachStep(const State& state, auto&& visit) const {
        for (int way = 0; way < std::ssize(allWays); ++way) {
            if (const int next = neighbours_[state.blank][way]; next != offBoard && !done_[next]) {
                visit(moved(state, way), way, 1);
            }
        }
    }

private:
    State moved(State state, int way) const {
        const std::int16_t next = neighbours_[state.blank][way];
        std::ranges::replace(state.places, next, state.blank);
        state.blank = next;
        return state;
    }

    int cells_;
    int count_;
    Neighbours neighbours_;
    std::bitset<maxCells> done_;
    std::array<std::array<int, maxCells>, maxParty> distances_{};
};

Ways bringHome(const Board& board, std::span<const int> homes, std::bitset<maxCells> done, Budget& budget) {
    PartySpace::State start{static_cast<std::int16_t>(board.blank())};
    for (std::size_t member = 0; member < homes.size(); ++member) {
        start.places[member] = static_cast<std::int16_t>(board.placeOf(homes[member] + 1));
    }
    search::BestFirst search(PartySpace(board.shape(), homes, done), start);
    Budget unlimited;
    search.run(unlimited);
    budget.spend(search.expanded());
    Ways ways;
    for (const int way : search.movesTo(search.current())) {
        ways.push_back(static_cast<Way>(way));
    }
    return ways;
}

/// The board from `corner` to its bottom right, as a puzzle of its own.
Board remainder(const Board& board, Cell corner) {
    const Shape whole = board.shape();
    const Shape rest{whole.width - corner.column, whole.height - corner.row};
    std::vector<int> tiles(rest.cells());
    for (int place = 0; place < rest.cells(); ++place) {
        if (const int tile = board.at(whole.placeOf(rest.cellOf(place) + corner)); tile != blankTile) {
            tiles[place] = rest.placeOf(whole.cellOf(tile - 1) + Cell{-corner.row, -corner.column}) + 1;
        }
    }
    return {rest, tiles};
}

} // namespace

// The line goes home in pairs, with three first if it is odd: its last tile cannot get in alone. Each party
// takes a shortest way, so solving again after any of these moves gives a plan that is further along. That is
// why following hints always ends in a win.
Board peel(Board board, Ways& ways, Budget& budget) {
    const Shape shape = board.shape();
    const bool topRow = shape.width <= shape.height;
    std::vector<int> line(topRow ? shape.width : shape.height);
    for (int i = 0; i < std::ssize(line); ++i) {
        line[i] = topRow ? i : i * shape.width;
    }
    std::bitset<maxCells> done;
    for (std::span<const int> left = line; !left.empty();) {
        const std::span<const int> party = left.first(2 + left.size() % 2);
        for (const Way way : bringHome(board, party, done, budget)) {
            board.move(way);
            ways.push_back(way);
        }
        for (const int home : party) {
            done.set(home);
        }
        left = left.subspan(party.size());
    }
    return remainder(board, topRow ? Cell{1, 0} : Cell{0, 1});
}

} // namespace lianqi::slide
