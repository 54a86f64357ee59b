#pragma once

#include "engine/level/level.hpp"
#include "engine/link/score.hpp"
#include "engine/link/setup.hpp"

namespace lianqi::link::sample {

struct Recipe {
    int width = 18;
    int height = 8;
    int kinds = kindCount;
    /// The chance, for each cell, in per cent.
    int walls = 0;
    int gaps = 0;
};

/// Pairs of each kind in turn, scattered uniformly. It need not be winnable.
Rows randomRows(const Recipe& recipe, Random& random);

/// Any size up to `longestSide`, from full to nearly empty, with or without walls.
Recipe anyRecipe(int longestSide, int mostKinds, Random& random);

/// Each of the eleven, round after round.
Gravity gravityInTurn(int round);

Setup setupOf(Rows rows, Gravity gravity = Gravity::None);

/// A random board of which about `fixedPercent` of the tiles keep their kinds.
Setup randomShape(const Recipe& recipe, Gravity gravity, int fixedPercent, Random& random);

/// A full rectangle of `?`.
Setup rectangle(int width, int height, Gravity gravity = Gravity::None);

/// Deals of 36 kinds without gravity, thinned by random legal play until `percent` of the tiles are left.
std::vector<Board> thinnedDeals(int width, int height, int percent, int count);

/// Every two tiles of one kind, whether or not a line joins them.
std::vector<Pair> likePairs(const Board& board);

/// When each of `count` matches is made, by a player who keeps to one pace.
std::vector<Millis> steadyTimes(std::size_t count, Millis pace);

/// Reads a link level's text. Throws Error.
Level levelOf(std::string_view text);

} // namespace lianqi::link::sample
