#include "engine/junqi/odds/inference.hpp"

#include <cmath>

// A whole assignment of ranks is as likely as the product of its pieces' leanings, if it obeys the rules.
// Summing over all assignments is out of reach, so the odds are found by passing messages. A fight tells each
// of its pieces how well each rank would explain the outcome, given all else that is believed of the other
// piece. An army scales each rank up or down until its pieces' odds add up to the right count (Sinkhorn's
// balancing).

namespace lianqi::junqi {
namespace {

/// Natural logarithms in hundredths, a row for each clue.
constexpr std::array<std::array<short, rankCount>, clueCount> fittedLogarithms{{
#include "engine/junqi/odds/fitted_weights.inc"
}};

/// Keeps quotients finite, and what is possible above zero.
constexpr float tiny = 1e-9F;

RankVector quotient(const RankVector& top, const RankVector& bottom) {
    return (top + RankVector::filled(tiny)) / (bottom + RankVector::filled(tiny));
}

class Balancer {
public:
    Balancer(const Deductions& deductions, const PerStation<RankVector>& leanings)
        : deductions_(deductions),
          messages_(deductions.fights.size(), {RankVector::filled(1), RankVector::filled(1)}) {
        const RankVector counts =
            RankVector::from([](Rank rank) { return static_cast<float>(armyCounts[rank]); });
        for (PieceId id = 0; id < stationCount; ++id) {
            odds_[id] = normalised(leanings[id] * counts * RankVector::of(deductions.possible[id]));
        }
        for (const Army& army : deductions.armies) {
            Remainder& remainder = remainders_.emplace_back(
                Remainder{.counts = counts,
                          .missing = normalised(counts * RankVector::of(army.missing)),
                          .missingCount = static_cast<float>(army.missingCount())});
            for (const PieceId id : army.pieces) {
                if (isOpen(id)) {
                    remainder.open.insert(id);
                } else {
                    remainder.counts = higher(remainder.counts - RankVector::of(deductions.possible[id]), {});
                }
            }
        }
    }

    void passRound() {
        for (std::size_t i = 0; i < messages_.size(); ++i) {
            weigh(deductions_.fights[i], messages_[i]);
        }
        for (Remainder& remainder : remainders_) {
            balance(remainder);
        }
    }

    const PerStation<RankVector>& odds() const { return odds_; }

private:
    /// What a fight last told its two pieces.
    struct Messages {
        RankVector toAttacker;
        RankVector toDefender;
    };

    /// The part of an army that is still in doubt.
    struct Remainder {
        RankVector counts;
        RankVector missing;
        float missingCount = 0;
        StationSet open;
    };

    bool isOpen(PieceId id) const { return !std::has_single_bit(deductions_.possible[id].bits); }

    void weigh(const Fight& fight, Messages& messages) {
        // Against a known rank, the deductions have said all there is to say.
        if (!isOpen(fight.attacker) || !isOpen(fight.defender)) {
            return;
        }
        const RankVector ones = RankVector::filled(1);
        const RankVector attacker = normalised(odds_[fight.attacker] * quotient(ones, messages.toAttacker));
        const RankVector defender = normalised(odds_[fight.defender] * quotient(ones, messages.toDefender));
        messages = {chanceAttacking(defender, fight.outcome), chanceDefending(attacker, fight.outcome)};
        odds_[fight.attacker] = normalised(attacker * messages.toAttacker);
        odds_[fight.defender] = normalised(defender * messages.toDefender);
    }

    void balance(Remainder& remainder) {
        RankVector total = remainder.missing * remainder.missingCount;
        for (const PieceId id : remainder.open) {
            total = total + odds_[id];
        }
        const RankVector scale = quotient(remainder.counts, total);
        for (const PieceId id : remainder.open) {
            odds_[id] = normalised(odds_[id] * scale);
        }
        remainder.missing = normalised(remainder.missing * scale);
    }

    const Deductions& deductions_;
    PerStation<RankVector> odds_{};
    std::vector<Messages> messages_;
    std::vector<Remainder> remainders_;
};

} // namespace

const Weights& fittedWeights() {
    static const Weights weights = [] {
        Weights factors{};
        for (int clue = 0; clue < clueCount; ++clue) {
            factors[clue] = RankVector::from([&](Rank rank) {
                return static_cast<float>(std::exp(fittedLogarithms[clue][static_cast<int>(rank)] / 100.0));
            });
        }
        return factors;
    }();
    return weights;
}

PerStation<RankVector> leaningsOf(const PerStation<Clues>& clues, const Weights& weights) {
    PerStation<RankVector> leanings{};
    for (PieceId id = 0; id < stationCount; ++id) {
        RankVector leaning = RankVector::filled(1);
        for (const int clue : clues[id]) {
            leaning = leaning * weights[clue];
        }
        leanings[id] = leaning;
    }
    return leanings;
}

PerStation<RankVector> infer(const Deductions& deductions, const PerStation<RankVector>& leanings,
                             int rounds) {
    Balancer balancer(deductions, leanings);
    for (int round = 0; round < rounds; ++round) {
        balancer.passRound();
    }
    PerStation<RankVector> odds = balancer.odds();
    for (PieceId id = 0; id < stationCount; ++id) {
        odds[id] =
            normalised(higher(odds[id], RankVector::filled(tiny)) * RankVector::of(deductions.possible[id]));
    }
    return odds;
}

PerStation<RankVector> oddsOf(const View& view, const Deductions& deductions) {
    return infer(deductions, leaningsOf(cluesOf(view, careersOf(view)), fittedWeights()), thoroughRounds);
}

} // namespace lianqi::junqi
