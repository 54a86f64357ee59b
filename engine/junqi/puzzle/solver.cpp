#include "engine/junqi/puzzle/solver.hpp"

#include "engine/junqi/puzzle/scout.hpp"
#include "engine/junqi/puzzle/stages.hpp"

// Iterative deepening: is there a win in 1 move, in 2, …? Stages gives a bound that is exact unless south's
// own pieces get in one another's way, so most depths fail at once. Where they do, each spare move could be
// spent on any of a hundred pointless ones. The search therefore does not say where a quiet move ends: the
// mover is then on any of the stations that Stages finds useful, and blocks nothing. That can only make
// winning easier, so a failure is a proof. A success is a sketch, which is then filled in with real moves. If
// that cannot be done, the search is repeated with sharper eyes, until every mover is on one station and the
// sketch is a solution.
//
// Deepening never ends on a puzzle that cannot be won, and has nothing to show if the budget runs out. The
// Scout covers both cases.

namespace lianqi::junqi {
namespace puzzle {
namespace {

using Sketch = std::vector<Step>;

class Sketcher {
public:
    Sketcher(const Siege& siege, Effort& effort) : siege_(siege), effort_(effort), stages_(siege, effort) {}

    /// A quiet move with at most `sharpness` useful ends is tried once for each.
    std::optional<Sketch> sketch(int moves, int sharpness) {
        sharpness_ = sharpness;
        steps_.clear();
        return search(stages_.start(), siege_.start(), moves) ? std::optional(steps_) : std::nullopt;
    }

private:
    bool search(const Stages::Progress& progress, const Situation& situation, int moves) {
        if (siege_.isWon(situation)) {
            return true;
        }
        const auto known = tooFew_.find(situation);
        if ((known != tooFew_.end() && moves <= known->second) || !effort_.spend() ||
            !stages_.allows(progress, situation, moves)) {
            return false;
        }
        for (const Step& step : stepsFrom(progress, situation, moves)) {
            steps_.push_back(step);
            if (search(stages_.after(progress, situation, step), siege_.after(situation, step), moves - 1)) {
                return true;
            }
            steps_.pop_back();
        }
        if (tooFew_.insert_or_assign(situation, moves).second) {
            effort_.keep(situation.bytes());
        }
        return false;
    }

    /// Kills, then quiet moves, then ways to die, which clear a station too.
    Sketch stepsFrom(const Stages::Progress& progress, const Situation& situation, int moves) {
        Sketch kills;
        Sketch quiet;
        Sketch deaths;
        for (int mover = 0; mover < siege_.moverCount(); ++mover) {
            const StationSet targets = siege_.targets(situation, mover);
            const StationSet enemies = targets & situation.enemies;
            addEach(kills, mover, enemies & siege_.preyOf(mover));
            if (const StationSet deadly = enemies - siege_.preyOf(mover); !deadly.empty()) {
                deaths.push_back({mover, StationSet::of(deadly.first())});
            }
            if (const Step step{mover, targets - enemies}; !step.to.empty()) {
                const StationSet ends = stages_.useful(stages_.after(progress, situation, step),
                                                       siege_.after(situation, step), mover, moves - 1);
                if (ends.size() <= sharpness_) {
                    addEach(quiet, mover, ends);
                } else {
                    quiet.push_back({mover, ends});
                }
            }
        }
        kills.insert(kills.end(), quiet.begin(), quiet.end());
        kills.insert(kills.end(), deaths.begin(), deaths.end());
        return kills;
    }

    static void addEach(Sketch& steps, int mover, const StationSet& ends) {
        for (const Station end : ends) {
            steps.push_back({mover, StationSet::of(end)});
        }
    }

    const Siege& siege_;
    Effort& effort_;
    Stages stages_;
    /// The most moves that are proved not to win each situation.
    std::unordered_map<Situation, int, Hash> tooFew_;
    Sketch steps_;
    int sharpness_ = 1;
};

/// Chooses one station for each step of a sketch, so that the moves are legal. It may give up.
class Filler {
public:
    Filler(const Siege& siege, Sketch sketch) : siege_(siege), sketch_(std::move(sketch)) {}

    std::optional<std::vector<Move>> fill() && {
        return fillFrom(siege_.start()) ? std::optional(std::move(moves_)) : std::nullopt;
    }

private:
    bool fillFrom(const Situation& situation) {
        if (moves_.size() == sketch_.size()) {
            return true;
        }
        const auto& [mover, ends] = sketch_[moves_.size()];
        for (const Station end : ends& siege_.targets(situation, mover)) {
            moves_.emplace_back(situation.places[mover].first(), end);
            const Situation next = siege_.after(situation, {mover, StationSet::of(end)});
            if (--patience_ > 0 && restFits(next) && fillFrom(next)) {
                return true;
            }
            moves_.pop_back();
        }
        return false;
    }

    bool restFits(Situation situation) const {
        for (Step step : std::span(sketch_).subspan(moves_.size())) {
            if ((step.to &= siege_.targets(situation, step.mover)).empty()) {
                return false;
            }
            situation = siege_.after(std::move(situation), step);
        }
        return true;
    }

    const Siege& siege_;
    Sketch sketch_;
    std::vector<Move> moves_;
    int patience_ = 2000;
};

std::optional<std::vector<Move>> winIn(int moves, const Siege& siege, Sketcher& sketcher) {
    for (const int sharpness : {1, 3, 8, 20, stationCount}) {
        std::optional<Sketch> sketch = sketcher.sketch(moves, sharpness);
        if (!sketch) {
            break;
        }
        if (auto filled = Filler(siege, std::move(*sketch)).fill()) {
            return filled;
        }
    }
    return std::nullopt;
}

} // namespace
} // namespace puzzle

PuzzleSolution solvePuzzle(const State& state, Budget& budget) {
    constexpr std::uint64_t scoutsHeadStart = 5000;
    const puzzle::Siege siege(state);
    puzzle::Effort effort(budget);
    puzzle::Scout scout(siege, effort);
    puzzle::Sketcher sketcher(siege, effort);
    scout.advance(scoutsHeadStart);
    for (int moves = 0; scout.verdict() != Verdict::Impossible; ++moves) {
        if (effort.exhausted()) {
            return {scout.verdict(), scout.moves(), false};
        }
        if (scout.verdict() == Verdict::Solved && std::ssize(scout.moves()) == moves) {
            return {Verdict::Solved, scout.moves()};
        }
        const std::uint64_t spentBefore = effort.spent();
        if (auto found = puzzle::winIn(moves, siege, sketcher)) {
            return {Verdict::Solved, std::move(*found)};
        }
        scout.advance(scoutsHeadStart / 50 + (effort.spent() - spentBefore) / 4);
    }
    return {Verdict::Impossible};
}

} // namespace lianqi::junqi
