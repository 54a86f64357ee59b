#pragma once

#include <array>
#include <string_view>

#include "engine/core/position.hpp"

namespace lianqi::search {

/// Which open state a search takes next.
enum class Algorithm { BreadthFirst, DepthFirst, Dijkstra, Greedy, AStar };

inline constexpr std::array<std::string_view, 5> algorithmNames{"bfs", "dfs", "dijkstra", "greedy", "astar"};

/// Weights are in hundredths, so that a search repeats exactly on every machine.
inline constexpr int fullWeight = 100;
inline constexpr int maxWeight = 5 * fullWeight;

struct Strategy {
    Algorithm algorithm = Algorithm::AStar;
    /// What A* multiplies its estimate by.
    int weight = fullWeight;

    /// Whether the route found is sure to be the cheapest, if the estimate is never too high.
    bool optimal() const {
        return algorithm == Algorithm::Dijkstra || (algorithm == Algorithm::AStar && weight <= fullWeight);
    }

    /// What an open state is ranked by, lowest first. Nothing for the searches that go by age alone.
    std::optional<int> rankOf(int cost, int estimate) const {
        switch (algorithm) {
        case Algorithm::AStar:
            return cost + estimate * weight / fullWeight;
        case Algorithm::Greedy:
            return estimate;
        case Algorithm::Dijkstra:
            return cost;
        default:
            return std::nullopt;
        }
    }

    bool operator==(const Strategy&) const = default;
};

/// Reads the choices "algorithm" and "weight". Throws Error.
Strategy strategyOf(const Query& query);

} // namespace lianqi::search
