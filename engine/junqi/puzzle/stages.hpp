#pragma once

#include <unordered_map>

#include "engine/junqi/puzzle/aim.hpp"

namespace lianqi::junqi::puzzle {

/// Counts the moves that a puzzle would take if south's movers never blocked one another: a lower bound.
class Stages {
public:
    struct Stage;

    /// How a real line of play stands: the stage of its last kill, and each mover's moves since its own last.
    struct Progress {
        Stage* stage = nullptr;
        std::vector<int> strayed;
    };

    Stages(const Siege& siege, Aim& aim, Effort& effort) : siege_(siege), aim_(aim), effort_(effort) {}

    Progress start();
    Progress after(Progress progress, const Situation& before, const Step& step);

    /// Whether the situation could be won in this many moves.
    bool allows(const Progress& progress, const Situation& situation, int moves);

    /// Those of a mover's places from which it could.
    StationSet useful(const Progress& progress, const Situation& situation, int mover, int moves);

    struct Attack {
        int mover = 0;
        Station enemy = 0;
        int moves = 0;
        /// Both are worked out when first needed.
        Stage* next = nullptr;
        const Distances* distances = nullptr;
    };

    struct Stage {
        const Situation* situation = nullptr;
        /// What is proved of the moves that a win from here takes.
        int atLeast = 0;
        int atMost = unreachable;
        std::optional<std::vector<Attack>> attacks;
    };

private:
    class Inquiry;

    struct Journey {
        Station target = 0;
        bool engineer = false;
        StationSet walls;
        StationSet stops;

        bool operator==(const Journey&) const = default;
    };

    struct JourneyHash {
        std::size_t operator()(const Journey& journey) const;
    };

    Stage& stageOf(Situation situation);
    Stage& stageAfter(const Stage& stage, Attack& attack);
    std::vector<Attack>& attacksFrom(Stage& stage);
    bool canWin(Stage& stage, int moves);
    int estimate(const Situation& situation);
    const Distances& distancesOf(const Journey& journey);

    const Siege& siege_;
    Aim& aim_;
    Effort& effort_;
    std::unordered_map<Situation, Stage, Hash> stages_;
    std::unordered_map<Journey, Distances, JourneyHash> distances_;
};

} // namespace lianqi::junqi::puzzle
