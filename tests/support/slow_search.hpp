#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "engine/core/random.hpp"
#include "engine/march/map.hpp"
#include "engine/slide/board.hpp"

namespace lianqi::test {

/// A sliding puzzle as a character a tile, from '0' for the blank.
std::string textOf(const slide::Board& board);
slide::Board boardOf(slide::Shape shape, const std::string& text);

/// The moves that every solvable board needs, by breadth-first search from the goal.
std::unordered_map<std::string, int> slideDistances(slide::Shape shape);

/// A* with Manhattan distance as textbooks write it, with a heap and a hash map.
int textbookSlide(const slide::Board& board);

/// The cheapest cost from S to E by Dijkstra's search, with the rules written out again from their
/// definition.
std::optional<int> slowMarch(const Rows& rows, march::Grid grid);

/// Terrain that is random cell by cell, with S and E at two of the cells.
Rows noisyMap(int width, int height, int wallPercent, Random& random);

} // namespace lianqi::test
