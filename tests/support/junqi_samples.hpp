#pragma once

#include "engine/junqi/position.hpp"
#include "engine/junqi/setup.hpp"
#include "engine/level/file.hpp"
#include "engine/level/level.hpp"

namespace lianqi::test {

/// Each station gets the seat and the rank last named: "south engineer g16 east mine p10 q9 flag q10".
junqi::Setup junqiSetup(junqi::Mode mode, const std::string& pieces);

junqi::State junqiState(const junqi::Setup& setup);

/// Plays moves that are separated by spaces.
void playAll(Position& position, const std::string& moves);

/// Reads a Junqi level or a QQ file.
Level readJunqi(std::string_view bytes);

/// The shipped puzzles, in the order of play.
std::vector<Path> junqiPuzzleFiles();

/// Whole armies for four seats, or for south and north in a duel.
junqi::Setup randomOpening(Random& random, junqi::Mode mode = junqi::Mode::Four);

/// Any pieces of the seats that play, anywhere, on about `percent` of the stations. It need not be a legal
/// file.
junqi::Setup randomScatter(Random& random, junqi::Mode mode, int percent);

/// A puzzle shut into a few stations of the east, so that pieces jam and a plain search can finish.
junqi::Setup randomCrampedPuzzle(Random& random, int movers, int room);

/// A puzzle on the open board.
junqi::Setup randomOpenPuzzle(Random& random, int movers, int enemies);

/// Mostly a move, and one that fights more often than chance would; now and then a pass or a resignation.
junqi::Action randomAction(const junqi::State& state, Random& random);

} // namespace lianqi::test
