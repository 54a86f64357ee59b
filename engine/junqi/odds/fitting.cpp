#include "engine/junqi/odds/fitting.hpp"

#include <cmath>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/junqi/position.hpp"
#include "engine/junqi/setup.hpp"

// The model is log-linear, so the slope of its likelihood is simple: for each clue and rank, how many pieces
// with that clue had the rank, less how many were expected to. AdaGrad climbs that slope a batch of lessons
// at a time. A pull towards zero keeps rare clues modest, so that an unusual layout is never thought
// impossible.

namespace lianqi::junqi {
namespace {

constexpr std::size_t examEntries = 100;
constexpr int entriesBetweenLessons = 45;
constexpr int passes = 4;
constexpr std::size_t batchSize = 64;
constexpr int roundsWhileFitting = 10;
constexpr float stepSize = 0.15F;
/// In pieces: a weight of 1 must be earned by this many, over all the lessons.
constexpr float pullToZero = 25;

std::optional<Position> openingOf(const Level& game) {
    const auto* written = dynamic_cast<const Setup*>(game.setup.get());
    if (written == nullptr || written->needsDeal() || !written->isOpening()) {
        return std::nullopt;
    }
    Setup setup = *written;
    setup.see = See::Own;
    return Position(setup);
}

Lesson lessonOf(const Level& game, const Position& position, Seat seat) {
    const View view = position.view(seat);
    Lesson lesson{deduce(view), cluesOf(view, careersOf(view))};
    for (const std::optional<SeenPiece>& piece : view.pieces) {
        if (piece) {
            lesson.truth[piece->id] = game.as<Setup>().pieces[piece->id]->rank;
            if (piece->station && !view.standing.areFriends(piece->seat, seat)) {
                lesson.enemies.insert(piece->id);
            }
        }
    }
    return lesson;
}

class Student {
public:
    void study(const Lesson& lesson) {
        const auto odds = infer(lesson.deductions, leaningsOf(lesson.clues, weights_), roundsWhileFitting);
        for (PieceId id = 0; id < stationCount; ++id) {
            if (lesson.deductions.possible[id].size() > 1) {
                const RankVector surprise = RankVector::of(RankSet::of(lesson.truth[id])) - odds[id];
                for (const int clue : lesson.clues[id]) {
                    slopes_[clue] = slopes_[clue] + surprise;
                }
            }
        }
    }

    void step(float size, float pull) {
        for (int clue = 1; clue < clueCount; ++clue) {
            for (const Rank rank : allRanks) {
                float& logarithm = logarithms_[clue][rank];
                const float slope = std::exchange(slopes_[clue][rank], 0) - pull * logarithm;
                squares_[clue][rank] += slope * slope;
                logarithm += size * slope / std::sqrt(squares_[clue][rank] + 1);
                weights_[clue][rank] = std::exp(logarithm);
            }
        }
    }

    const Weights& weights() const { return weights_; }

private:
    Weights weights_ = evenWeights();
    Weights logarithms_{};
    Weights slopes_{};
    Weights squares_{};
};

} // namespace

std::vector<Lesson> lessonsOf(const Level& game, Seed seed) {
    std::vector<Lesson> lessons;
    std::optional<Position> position = openingOf(game);
    Random random(seed);
    for (std::size_t i = 0, next = random.below(entriesBetweenLessons); position && i < game.moves.size();
         ++i) {
        if (i == next) {
            lessons.push_back(lessonOf(game, *position, position->state().standing().turn));
            next += entriesBetweenLessons;
        }
        position->play(game.moves[i]);
    }
    return lessons;
}

std::optional<Lesson> examOf(const Level& game) {
    std::optional<Position> position = openingOf(game);
    if (!position || position->state().standing().mode != Mode::Four || game.moves.size() <= examEntries) {
        return std::nullopt;
    }
    for (const std::string& move : std::span(game.moves).first(examEntries)) {
        position->play(move);
    }
    return lessonOf(game, *position, Seat::South);
}

double bitsOf(std::span<const Lesson> exams, const Weights& weights) {
    double bits = 0;
    int pieces = 0;
    for (const Lesson& exam : exams) {
        const auto odds = infer(exam.deductions, leaningsOf(exam.clues, weights), thoroughRounds);
        for (const PieceId id : exam.enemies) {
            bits -= std::log2(odds[id][exam.truth[id]]);
            ++pieces;
        }
    }
    return bits / std::max(pieces, 1);
}

Weights evenWeights() {
    Weights weights;
    weights.fill(RankVector::filled(1));
    return weights;
}

Weights fit(std::span<const Lesson> lessons) {
    std::vector<std::size_t> order(lessons.size());
    std::iota(order.begin(), order.end(), 0);
    Random random(1);
    Student student;
    const float pull = pullToZero * batchSize / static_cast<float>(std::max(lessons.size(), batchSize));
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(order);
        for (std::size_t i = 0; i < order.size(); ++i) {
            student.study(lessons[order[i]]);
            if ((i + 1) % batchSize == 0 || i + 1 == order.size()) {
                student.step(stepSize * static_cast<float>(passes - pass) / passes, pull);
            }
        }
    }
    return student.weights();
}

std::string weightsText(const Weights& weights) {
    std::string text = "// Written by `lianqi fit`. docs/junqi-bot.md says how, and credits the games.\n";
    for (const RankVector& factors : weights) {
        PerRank<long> hundredths{};
        for (const Rank rank : allRanks) {
            hundredths[rank] = std::lround(100 * std::log(factors[rank]));
        }
        text += fmt::format("{{{}}},\n", fmt::join(hundredths, ", "));
    }
    return text;
}

} // namespace lianqi::junqi
