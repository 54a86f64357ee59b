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
// Scout covers both cases, but its wins are long. Two well-guarded flags multiply the work, while each alone
// is quick, so a search that drags on also takes the nearer flag in the fewest moves, and then the other.
// That is seldom far from the best, and hints that follow it cannot go round in circles.

namespace lianqi::junqi {
namespace puzzle {
namespace {

using Sketch = std::vector<Step>;

class Sketcher {
public:
    Sketcher(const Siege& siege, Effort& effort, Aim::Flags flags)
        : siege_(siege), effort_(effort), aim_(siege, effort, flags), stages_(siege, aim_, effort) {}

    /// A quiet move with at most `sharpness` useful ends is tried once for each.
    std::optional<Sketch> sketch(int moves, int sharpness) {
        sharpness_ = sharpness;
        steps_.clear();
        return search(stages_.start(), siege_.start(), moves) ? std::optional(steps_) : std::nullopt;
    }

private:
    bool search(const Stages::Progress& progress, const Situation& situation, int moves) {
        if (aim_.endsAt(situation)) {
            return aim_.isMet(situation);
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
    Aim aim_;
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
            step.to &= siege_.targets(situation, step.mover);
            if (step.to.empty()) {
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

PuzzleSolution solve(const State& state, Effort effort);

/// The fewest moves to a first flag, if the effort is enough to find them.
std::optional<std::vector<Move>> takeFirstFlag(const Siege& siege, Effort effort) {
    Sketcher sketcher(siege, effort, Aim::First);
    std::optional<std::vector<Move>> found;
    for (int moves = 1; !found && effort.spend(); ++moves) {
        found = winIn(moves, siege, sketcher);
    }
    return found;
}

std::optional<std::vector<Move>> winFlagByFlag(State state, const Effort& effort) {
    constexpr std::uint64_t nodesPerFlag = 250'000;
    std::optional<std::vector<Move>> moves = takeFirstFlag(Siege(state), effort.share(nodesPerFlag));
    if (!moves) {
        return std::nullopt;
    }
    for (const Move move : *moves) {
        state.play(move);
    }
    const PuzzleSolution rest = solve(state, effort.share(nodesPerFlag));
    moves->insert(moves->end(), rest.moves.begin(), rest.moves.end());
    return rest.verdict == Verdict::Solved ? moves : std::nullopt;
}

PuzzleSolution solve(const State& state, Effort effort) {
    constexpr std::uint64_t scoutsHeadStart = 5000;
    constexpr std::uint64_t longSearch = 15'000;
    const std::uint64_t start = effort.spent();
    const Siege siege(state);
    Scout scout(siege, effort);
    Sketcher sketcher(siege, effort, Aim::All);
    bool maySplit = siege.flagsIn(siege.start()).size() == 2;
    PuzzleSolution best{.optimal = false};
    const auto keepIfShorter = [&best](const std::vector<Move>& moves) {
        if (best.verdict != Verdict::Solved || moves.size() < best.moves.size()) {
            best = {Verdict::Solved, moves, false};
        }
    };
    scout.advance(scoutsHeadStart);
    for (int moves = 0; scout.verdict() != Verdict::Impossible; ++moves) {
        if (scout.verdict() == Verdict::Solved) {
            keepIfShorter(scout.moves());
        }
        if (effort.spent() - start > longSearch && std::exchange(maySplit, false)) {
            if (const auto found = winFlagByFlag(state, effort)) {
                keepIfShorter(*found);
            }
        }
        if (effort.exhausted()) {
            return best;
        }
        if (best.verdict == Verdict::Solved && std::ssize(best.moves) == moves) {
            return {Verdict::Solved, std::move(best.moves)};
        }
        const std::uint64_t spentBefore = effort.spent();
        if (auto found = winIn(moves, siege, sketcher)) {
            return {Verdict::Solved, std::move(*found)};
        }
        scout.advance(scoutsHeadStart / 50 + (effort.spent() - spentBefore) / 4);
    }
    return {Verdict::Impossible};
}

} // namespace
} // namespace puzzle

PuzzleSolution solvePuzzle(const State& state, Budget& budget) {
    return puzzle::solve(state, puzzle::Effort(budget));
}

} // namespace lianqi::junqi
