#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/search/bucket_queue.hpp"
#include "engine/search/strategy.hpp"

namespace lianqi::search {

/// States numbered from 0 to size() - 1, joined by at most eight kinds of move.
template <class S>
concept Space = requires(const S& space, const typename S::State& state, int move) {
    { space.size() } -> std::convertible_to<std::size_t>;
    { space.indexOf(state) } -> std::convertible_to<std::size_t>;
    { space.isGoal(state) } -> std::same_as<bool>;
    { space.estimate(state) } -> std::same_as<int>;
    { space.before(state, move) } -> std::same_as<typename S::State>;
    space.forEachStep(state, [](const typename S::State& /*next*/, int /*move*/, int /*cost*/) {});
};

/// What a search knows of a state that it has reached.
struct Visit {
    /// Of the best route to it so far: g.
    int cost = 0;
    bool closed = false;
    /// The last of that route.
    int move = 0;
};

/// A*, and the four searches that differ from it only in which open state they take next.
///
/// A* takes the state with the least f = g + h, the cost so far plus the estimate of the rest. A state is
/// closed when it is taken, never when it is first seen: until then a cheaper way in may turn up, and is
/// queued beside the old one, which is skipped later. If the estimate never overshoots, no open route can
/// beat the goal once the goal is taken. An estimate that drops by more than a step costs can close a state
/// too soon, so the searches that promise the cheapest route open it again. The others never do, as they
/// would pay for it many times over and still promise nothing.
template <Space S>
class BestFirst {
public:
    using State = typename S::State;

    BestFirst(S space, const State& start, Strategy strategy = {})
        : space_(std::move(space)),
          strategy_(strategy),
          current_(start),
          startIndex_(space_.indexOf(start)),
          reached_(space_.size()),
          records_(std::make_unique_for_overwrite<Record[]>(space_.size())) {
        open(start, startIndex_, Record::of(0, 0), 0);
    }

    /// Expands one state. False once the search has ended.
    bool step() {
        while (verdict_ == Verdict::Unknown && !queue_.empty()) {
            const auto [priority, state] = queue_.pop();
            Record& record = records_[space_.indexOf(state)];
            if (record.closed()) {
                continue;
            }
            record.close();
            current_ = state;
            if (space_.isGoal(state)) {
                verdict_ = Verdict::Solved;
                return false;
            }
            expand(state, record.cost(), priority);
            return true;
        }
        if (verdict_ == Verdict::Unknown) {
            verdict_ = Verdict::Impossible;
        }
        return false;
    }

    /// Steps until the search ends or the budget does. It can go on afterwards.
    Verdict run(Budget& budget) {
        while (step() && budget.spend()) {
        }
        return verdict_;
    }

    const S& space() const { return space_; }
    Strategy strategy() const { return strategy_; }
    Verdict verdict() const { return verdict_; }
    std::uint64_t expanded() const { return expanded_; }

    /// The state taken last: the goal, once solved.
    const State& current() const { return current_; }

    std::optional<Visit> visitOf(const State& state) const {
        const std::size_t index = space_.indexOf(state);
        if (!reached_[index]) {
            return std::nullopt;
        }
        const Record record = records_[index];
        return Visit{record.cost(), record.closed(), record.move()};
    }

    /// The moves from the start to a state that has been reached.
    std::vector<int> movesTo(State state) const {
        std::vector<int> moves;
        for (std::size_t index = 0; (index = space_.indexOf(state)) != startIndex_;) {
            moves.push_back(records_[index].move());
            state = space_.before(state, moves.back());
        }
        std::ranges::reverse(moves);
        return moves;
    }

private:
    /// The cost, the move that led here, and whether it is closed, in one word.
    struct Record {
        std::uint32_t bits;

        static Record of(int cost, int move) { return {static_cast<std::uint32_t>(cost << 4 | move << 1)}; }
        int cost() const { return static_cast<int>(bits >> 4U); }
        int move() const { return static_cast<int>(bits >> 1U & 7U); }
        bool closed() const { return (bits & 1U) != 0; }
        void close() { bits |= 1U; }
    };

    void expand(const State& state, int costSoFar, int priority) {
        ++expanded_;
        space_.forEachStep(state, [&](const State& next, int move, int stepCost) {
            const std::size_t index = space_.indexOf(next);
            const int cost = costSoFar + stepCost;
            if (!reached_[index] || (cost < records_[index].cost() && mayRevise(records_[index]))) {
                open(next, index, Record::of(cost, move), priority);
            }
        });
    }

    bool mayRevise(Record record) const {
        return strategy_.optimal() || (strategy_.algorithm == Algorithm::AStar && !record.closed());
    }

    void open(const State& state, std::size_t index, Record record, int parentPriority) {
        reached_[index] = true;
        records_[index] = record;
        queue_.push(priorityOf(state, record.cost(), parentPriority), state);
    }

    int priorityOf(const State& state, int cost, int parentPriority) const {
        // Breadth-first search has a bucket for each depth, and depth-first a single one, which is a stack.
        return strategy_.rankOf(cost, space_.estimate(state))
            .value_or(strategy_.algorithm == Algorithm::BreadthFirst ? parentPriority + 1 : 0);
    }

    S space_;
    Strategy strategy_;
    State current_;
    std::size_t startIndex_;
    /// Only the records of reached states are ever read, so a short search need not clear a large space.
    std::vector<bool> reached_;
    std::unique_ptr<Record[]> records_;
    BucketQueue<State> queue_;
    Verdict verdict_ = Verdict::Unknown;
    std::uint64_t expanded_ = 0;
};

} // namespace lianqi::search
