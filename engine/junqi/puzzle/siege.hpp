#pragma once

#include <algorithm>
#include <vector>

#include "engine/core/budget.hpp"
#include "engine/junqi/state.hpp"

namespace lianqi::junqi::puzzle {

/// What changes in a puzzle: the enemies left, and where each of south's movers may be. A mover with one
/// place stands there and blocks others; one with several is on any of them and blocks nothing; one with none
/// is dead.
struct Situation {
    StationSet enemies;
    std::vector<StationSet> places;

    /// Roughly what a table pays to hold it.
    std::size_t bytes() const { return 128 + places.size() * sizeof(StationSet); }
    bool operator==(const Situation&) const = default;
};

struct Hash {
    std::size_t operator()(const StationSet& set) const;
    std::size_t operator()(const Situation& situation) const;
};

/// A move of one mover to any of some stations. An attack has one station.
struct Step {
    int mover = 0;
    StationSet to;
};

/// What never changes in a puzzle, and its rules in terms of situations.
class Siege {
public:
    explicit Siege(const State& state);

    const Situation& start() const { return start_; }
    int moverCount() const { return static_cast<int>(ranks_.size()); }
    bool isEngineer(int mover) const { return ranks_[mover] == Rank::Engineer; }

    /// The pieces of south and north that never move.
    const StationSet& walls() const { return walls_; }
    StationSet flagsIn(const Situation& situation) const { return situation.enemies & flags_; }
    bool isWon(const Situation& situation) const { return flagsIn(situation).empty(); }

    /// The enemies that the mover's attack removes.
    const StationSet& preyOf(int mover) const { return prey_[mover]; }
    /// The enemies that it takes and lives to move again.
    const StationSet& easyPreyOf(int mover) const { return easyPrey_[mover]; }
    /// The enemies that leave the board with this one: for a flag, its whole army.
    StationSet fallWith(Station enemy) const;

    /// The stations of the movers that block others.
    static StationSet blockersIn(const Situation& situation);
    StationSet targets(const Situation& situation, int mover) const;
    Situation after(Situation situation, const Step& step) const;

private:
    State state_;
    Situation start_;
    StationSet walls_;
    StationSet flags_;
    std::vector<Rank> ranks_;
    std::vector<StationSet> prey_;
    std::vector<StationSet> easyPrey_;
};

/// A search's budget, and the memory that its tables may fill. Once either is spent, no answer is a proof.
class Effort {
public:
    explicit Effort(Budget& budget) : budget_(budget) {}

    /// For a side search, which has tables of its own and at most this many of the budget's nodes.
    Effort share(std::uint64_t nodes) const {
        Effort part(budget_);
        part.lastNode_ = std::min(lastNode_, spent() + nodes);
        return part;
    }

    bool spend() { return budget_.spend() && !exhausted(); }
    void keep(std::size_t bytes) { bytes_ += bytes; }

    bool exhausted() const { return budget_.exhausted() || spent() > lastNode_ || bytes_ > maxBytes; }
    std::uint64_t spent() const { return budget_.spent(); }

private:
    static constexpr std::size_t maxBytes = std::size_t{160} << 20U;

    Budget& budget_;
    std::uint64_t lastNode_ = std::numeric_limits<std::uint64_t>::max();
    std::size_t bytes_ = 0;
};

inline constexpr int unreachable = 1'000'000;

/// How many moves it takes to reach a target from anywhere, by a piece that never passes a wall and must end
/// a move on each stop that it meets.
class Distances {
public:
    Distances(Station target, bool engineer, const StationSet& walls, const StationSet& stops);

    int farthest() const { return static_cast<int>(layers_.size()); }
    /// For 1 to `farthest` moves.
    const StationSet& at(int moves) const { return layers_[moves - 1]; }
    /// From the nearest of the places, or `unreachable`.
    int from(const StationSet& places) const;

private:
    std::vector<StationSet> layers_;
};

} // namespace lianqi::junqi::puzzle
