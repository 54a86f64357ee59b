#include "engine/link/score.hpp"

#include <algorithm>

#include "engine/link/position.hpp"

namespace lianqi::link {
namespace {

int comboBonus(int combo) {
    return std::min((combo - 1) * comboPoints, maxComboBonus);
}

void runClock(Tally& tally, Millis elapsed) {
    if (tally.timeLeft) {
        tally.timeLeft = std::max<Millis>(*tally.timeLeft - elapsed, 0);
        tally.timedOut = tally.timeLeft == 0;
    }
}

} // namespace

Tally tally(const Setup& setup, std::span<const std::string> moves, std::span<const Millis> times,
            int hintsUsed, Millis now) {
    constexpr Millis second = 1'000;
    Tally result;
    if (setup.seconds) {
        result.timeLeft = *setup.seconds * second;
    }
    long long score = -static_cast<long long>(hintsUsed) * hintCost;
    int tiles = setup.tileCount();
    Millis clock = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const bool timed = i < times.size();
        const Millis time = timed ? std::max(times[i], clock) : clock;
        runClock(result, time - clock);
        clock = time;
        if (isShuffle(moves[i])) {
            result.combo = 0;
            result.lastPoints = -shuffleCost;
        } else {
            result.combo = timed && time < result.comboLapsesAt ? result.combo + 1 : 1;
            result.bestCombo = std::max(result.bestCombo, result.combo);
            result.comboLapsesAt = time + comboWindow;
            result.lastPoints = matchPoints + comboBonus(result.combo);
            tiles -= 2;
            if (result.timeLeft && !result.timedOut) {
                result.timeLeft = std::min(*result.timeLeft + setup.refill * second, *setup.seconds * second);
            }
        }
        score += result.lastPoints;
    }
    if (tiles > 0) {
        runClock(result, std::max<Millis>(now - clock, 0));
    }
    if (now >= result.comboLapsesAt) {
        result.combo = 0;
    }
    result.score = static_cast<int>(std::max(score, 0LL));
    return result;
}

Stars defaultStars(const Setup& setup) {
    const int pairs = setup.tileCount() / 2;
    int fullBonus = 0;
    for (int combo = 1; combo <= pairs; ++combo) {
        fullBonus += comboBonus(combo);
    }
    // Rounded up to tens, so that no star comes without a combo.
    const auto threshold = [&](int percent) {
        return pairs * matchPoints + (fullBonus * percent + 999) / 1000 * 10;
    };
    return {threshold(12), threshold(45)};
}

} // namespace lianqi::link
