#include "engine/link/beam_search.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>

#include "engine/link/key_set.hpp"

// Every move takes two tiles, so positions fall into layers, and two orders of play can only meet within a
// layer. Each layer is made from the one before, without repeats. If it has too many boards, those with the
// most open pairs and the fewest kinds are kept: games are lost with a pair or two left of many kinds. The
// same search therefore finds wins when it is narrow, and is exhaustive when it is wide enough.

namespace lianqi::link {
namespace {

constexpr std::size_t maxWidth = std::size_t{1} << 18U;
constexpr std::size_t maxLayerBytes = std::size_t{24} << 20U;
constexpr std::size_t maxTrailSteps = std::size_t{4} << 20U;

/// How a board was reached from the layer before. It is small, because every layer's steps are kept.
struct Step {
    std::uint32_t parent;
    std::array<std::uint8_t, 4> cells;

    static Step of(std::size_t parent, Pair pair) {
        const auto small = [](int number) { return static_cast<std::uint8_t>(number); };
        return {static_cast<std::uint32_t>(parent),
                {small(pair.first.row), small(pair.first.column), small(pair.second.row),
                 small(pair.second.column)}};
    }
    Pair pair() const { return {{cells[0], cells[1]}, {cells[2], cells[3]}}; }
    auto operator<=>(const Step&) const = default;
};

struct Candidate {
    Key key;
    Step step;
    std::uint32_t moveCount;
    int kindsCleared;
    /// The board's promise, and below it random bits that break ties.
    std::uint64_t promise;
};

/// Several pairs of one kind mostly exclude each other, so they count for less than pairs of several kinds.
std::uint64_t promiseOf(const Board& board, const std::vector<Pair>& moves, int kindsCleared) {
    std::bitset<kindCount + 1> openKinds;
    for (const Pair& move : moves) {
        openKinds[kindOf(board.at(move.first))] = true;
    }
    return moves.size() + 3 * (openKinds.count() + kindsCleared);
}

class Beam {
public:
    Beam(const Board& start, ListMoves listMoves, std::size_t width, Random& random, Budget& budget)
        : board_(start),
          area_(static_cast<std::size_t>(start.width()) * start.height()),
          width_(std::min(width, maxLayerBytes / area_)),
          listMoves_(listMoves),
          random_(random),
          budget_(budget) {
        listMoves_(board_, moves_);
        layer_.push_back({.moveCount = static_cast<std::uint32_t>(moves_.size())});
        save(symbols_);
    }

    Outcome run(std::uint64_t nodes) {
        const std::uint64_t start = budget_.spent();
        for (int tiles = board_.tileCount(); tiles > 0; tiles -= 2) {
            if (budget_.spent() - start > nodes || !expandLayer()) {
                return {};
            }
            if (candidates_.empty()) {
                return {dropped_ ? Verdict::Unknown : Verdict::Impossible};
            }
            advance();
        }
        return {Verdict::Solved, plan()};
    }

private:
    bool expandLayer() {
        std::size_t children = 0;
        for (const Candidate& parent : layer_) {
            children += parent.moveCount;
        }
        seen_.reset(children);
        candidates_.clear();
        for (std::size_t parent = 0; parent < layer_.size(); ++parent) {
            load(parent);
            listMoves_(board_, moves_);
            for (const Pair move : moves_) {
                consider(parent, move);
                if (budget_.exhausted()) {
                    return false;
                }
            }
        }
        keepBest();
        return true;
    }

    void consider(std::size_t parent, Pair move) {
        tryMove(move, [&](char first, char second) {
            Key key = layer_[parent].key;
            key.toggle(move.first, first);
            key.toggle(move.second, second);
            for (const Slide& slide : slides_) {
                key.toggle(slide.from, slide.symbol);
                key.toggle(slide.to, slide.symbol);
            }
            if (!seen_.add(key)) {
                return;
            }
            listMoves_(board_, replies_);
            budget_.spend(listingCost(board_, replies_));
            if (!replies_.empty() || board_.tileCount() == 0) {
                const int cleared =
                    layer_[parent].kindsCleared + (std::ranges::count(symbolsOf(parent), first) == 2 ? 1 : 0);
                candidates_.push_back({key, Step::of(parent, move),
                                       static_cast<std::uint32_t>(replies_.size()), cleared,
                                       promiseOf(board_, replies_, cleared) << 32U | random_.next() >> 32U});
            }
        });
        if (candidates_.size() > 2 * width_) {
            keepBest();
        }
    }

    /// Calls `look` with the move made, and takes it back.
    void tryMove(Pair move, auto&& look) {
        const char first = board_.at(move.first);
        const char second = board_.at(move.second);
        slides_.clear();
        board_.remove(move, &slides_);
        look(first, second);
        board_.putBack(move, first, second, slides_);
    }

    void keepBest() {
        const std::size_t room =
            std::clamp<std::size_t>((maxTrailSteps - std::min(trailSteps_, maxTrailSteps)) / 4, 1, width_);
        if (candidates_.size() > room) {
            std::ranges::nth_element(candidates_, candidates_.begin() + static_cast<std::ptrdiff_t>(room),
                                     [](const Candidate& one, const Candidate& other) {
                                         return std::tie(one.promise, one.step) >
                                                std::tie(other.promise, other.step);
                                     });
            candidates_.resize(room);
            dropped_ = true;
        }
    }

    void advance() {
        // A fixed order, whatever the library's nth_element left; and children of one parent come together.
        std::ranges::sort(candidates_, {}, &Candidate::step);
        std::vector<Step>& steps = trail_.emplace_back();
        steps.reserve(candidates_.size());
        std::string next;
        next.reserve(candidates_.size() * area_);
        for (const Candidate& candidate : candidates_) {
            if (steps.empty() || steps.back().parent != candidate.step.parent) {
                load(candidate.step.parent);
            }
            tryMove(candidate.step.pair(), [&](char, char) { save(next); });
            steps.push_back(candidate.step);
        }
        trailSteps_ += steps.size();
        symbols_ = std::move(next);
        layer_.swap(candidates_);
    }

    void save(std::string& symbols) const {
        for (int row = 0; row < board_.height(); ++row) {
            symbols += board_.row(row);
        }
    }

    std::string_view symbolsOf(std::size_t index) const { return {&symbols_[index * area_], area_}; }

    void load(std::size_t index) {
        const char* symbol = symbolsOf(index).data();
        for (int row = 0; row < board_.height(); ++row) {
            for (int column = 0; column < board_.width(); ++column, ++symbol) {
                if (board_.at({row, column}) != *symbol) {
                    board_.put({row, column}, *symbol);
                }
            }
        }
    }

    Plan plan() const {
        Plan plan(trail_.size());
        std::size_t index = 0;
        for (std::size_t depth = trail_.size(); depth-- > 0; index = trail_[depth][index].parent) {
            plan[depth] = trail_[depth][index].pair();
        }
        return plan;
    }

    Board board_;
    std::size_t area_;
    std::size_t width_;
    ListMoves listMoves_;
    Random& random_;
    Budget& budget_;

    std::vector<Candidate> layer_;
    /// The cells of each board of the layer, one board after another.
    std::string symbols_;
    std::vector<Candidate> candidates_;
    KeySet seen_;
    std::vector<std::vector<Step>> trail_;
    std::size_t trailSteps_ = 0;
    bool dropped_ = false;

    std::vector<Pair> moves_;
    std::vector<Pair> replies_;
    Slides slides_;
};

} // namespace

Outcome beamSearch(const Board& start, ListMoves listMoves, std::size_t width, Random& random, Budget& budget,
                   std::uint64_t nodes) {
    return Beam(start, listMoves, width, random, budget).run(nodes);
}

std::size_t widened(std::size_t width) {
    return std::min(width * 3, maxWidth);
}

} // namespace lianqi::link
