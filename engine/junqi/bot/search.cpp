#include "engine/junqi/bot/search.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "engine/junqi/bot/appraisal.hpp"
#include "engine/junqi/bot/shortlist.hpp"

// Alpha-beta over sketches, with the seats in their real order and a chance node at each fight. No world is
// ever guessed whole, so the bot cannot plan on knowledge that it will not have, nor fear an enemy who sees
// through its pieces. Another seat's attack happens only if its piece is of a rank that would try it; the
// rest of the time that seat does the best other thing found so far. Each seat may also wait, and otherwise
// tries only its shortlist.

namespace lianqi::junqi {
namespace {

constexpr float endless = 1e9F;
constexpr float negligibleChance = 0.002F;
/// Inside the tree, an ending less likely than this gets half the depth.
constexpr float unlikely = 0.35F;

/// How many moves a seat tries. The partner is not ours to steer, so it gets just its likeliest.
constexpr int breadth = 4;
constexpr int partnerBreadth = 1;
/// The weight of the search against the first look at a move, which sees what the shortlists leave out.
constexpr float trust = 0.8F;

/// How many of the bot's own first moves are still searched at a depth.
std::size_t contendersAt(int depth) {
    return std::max(26 - 3 * depth, 6);
}

/// Scores outside this range will not be used, so they need not be exact.
struct Window {
    float low = -endless;
    float high = endless;

    Window operator*(float sign) const { return sign > 0 ? *this : Window{-high, -low}; }
};

class Searcher {
public:
    explicit Searcher(Budget& budget) : budget_(budget) {}

    /// For the bot's team, like every score and window that passes between these functions.
    float scoreOf(const Sketch& sketch, Move move, int depth, Window window, bool atRoot) {
        if (sketch.occupancy().isEmpty(move.to)) {
            Sketch next = sketch;
            next.step(move);
            return search(next, depth - 1, window);
        }
        const Endings endings = endingsOf(normalised(triersOf(sketch, move)), sketch.at(move.to).odds);
        float total = 0;
        float left = 1;
        for (const Ending& ending : endings) {
            const bool last = &ending == &endings.back();
            if (ending.chance < negligibleChance) {
                continue;
            }
            Sketch next = sketch;
            Sketch::Aftermath aftermath;
            next.attack(move, ending, aftermath);
            if (last) {
                total += left *
                         search(next, depth - 1, {(window.low - total) / left, (window.high - total) / left});
            } else {
                const bool slight = ending.chance < (atRoot ? unlikely / 4 : unlikely);
                total += ending.chance * search(next, slight ? (depth - 1) / 2 : depth - 1, {});
                left -= ending.chance;
            }
        }
        return total;
    }

private:
    static int breadthFor(const Sketch& sketch) {
        const Outlook& outlook = sketch.outlook();
        const bool partner =
            sketch.turn() != outlook.seat && sketch.occupancy().teamOf(sketch.turn()) == outlook.team;
        return partner ? partnerBreadth : breadth;
    }

    float search(const Sketch& sketch, int depth, Window window) {
        if (!budget_.spend() || depth == 0 || sketch.over()) {
            return appraise(sketch);
        }
        const float sign = sketch.signOf(sketch.occupancy().teamOf(sketch.turn()));
        const auto [low, high] = window * sign;
        Sketch waited = sketch;
        waited.pass();
        float best = sign * search(waited, depth - 1, window);
        if (best >= high) {
            return sign * best;
        }
        for (const auto& [move, promise] : Shortlist(sketch, breadthFor(sketch))) {
            const float chance = sketch.occupancy().isEmpty(move.to) ? 1 : triersOf(sketch, move).sum();
            const Window wanted{std::max(best, best + (low - best) / chance), best + (high - best) / chance};
            const float score = sign * scoreOf(sketch, move, depth, wanted * sign, false);
            best += chance * std::max(score - best, 0.0F);
            if (best >= high || budget_.exhausted()) {
                break;
            }
        }
        return sign * best;
    }

    Budget& budget_;
};

/// One pass over the candidates at one depth, which several threads may share.
class Round {
public:
    Round(const Sketch& sketch, std::vector<Candidate>& candidates, int depth)
        : sketch_(sketch), candidates_(candidates), depth_(depth) {}

    void work(Budget& budget) {
        for (std::size_t i = next_++; i < candidates_.size() && !budget.exhausted(); i = next_++) {
            Candidate& candidate = candidates_[i];
            const float bar = best_;
            const Window window{.low = bar - candidate.bias};
            const float worth =
                Searcher(budget).scoreOf(sketch_, candidate.move, depth_, window, true) + candidate.bias;
            const std::scoped_lock lock(mutex_);
            if (!budget.exhausted()) {
                candidate.worth = worth;
                firstIsDone_ = firstIsDone_ || i == 0;
                if (worth > best_) {
                    best_ = worth;
                    winner_ = candidate.move;
                }
            }
        }
    }

    /// A round that is cut short still counts, once the favourite has been searched.
    std::optional<Move> winner() const { return firstIsDone_ ? winner_ : std::nullopt; }

private:
    const Sketch& sketch_;
    std::vector<Candidate>& candidates_;
    int depth_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<float> best_ = -endless;
    std::mutex mutex_;
    bool firstIsDone_ = false;
    std::optional<Move> winner_;
};

} // namespace

Move bestOf(const Sketch& sketch, std::vector<Candidate> candidates, Budget budget, int threads) {
    const int deepest = sketch.outlook().temperament.depth;
    Budget unlimited;
    for (Candidate& candidate : candidates) {
        const float glance = Searcher(unlimited).scoreOf(sketch, candidate.move, 1, {}, true);
        candidate.worth = glance + candidate.bias;
        candidate.bias = (candidate.bias + (1 - trust) * glance) / trust;
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    Move best = candidates.front().move;
    for (int depth = 2; depth <= deepest && candidates.size() > 1 && budget.spend(); ++depth) {
        candidates.resize(std::min(candidates.size(), contendersAt(depth)));
        Round round(sketch, candidates, depth);
        {
            std::vector<std::jthread> helpers;
            for (int helper = 1; helper < threads; ++helper) {
                helpers.emplace_back([&round, own = budget]() mutable { round.work(own); });
            }
            round.work(budget);
        }
        best = round.winner().value_or(best);
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    }
    return best;
}

} // namespace lianqi::junqi
